import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';

const pictureUrl = sql<string | null>`profiles.picture ->> 'url'`.as('pictureUrl');

/** A default group counts only while the person is in it. */
export function findOwnProfile({ db }: Context, personId: number) {
  return db
    .selectFrom('people')
    .leftJoin('profiles', 'profiles.personId', 'people.id')
    .select(['handle', 'dateFormat', 'landingPath', pictureUrl])
    .select([
      sql<string>`coalesce(bio, '')`.as('bio'),
      sql<boolean>`coalesce(is_accessibility_mode, false)`.as('isAccessibilityMode'),
      sql<boolean>`onboarded_at is not null`.as('onboardingCompleted'),
      sql<{ id: number; name: string; slug: string } | null>`(
        select json_build_object('id', groups.id, 'name', groups.name, 'slug', slug)
        from groups join group_memberships own on own.group_id = groups.id
        where groups.id = default_group_id and own.person_id = people.id and own.ended_at is null
      )`.as('defaultGroup'),
    ])
    .where('people.id', '=', personId)
    .executeTakeFirstOrThrow();
}

/** Everyone who has not left, as `person`, with their `profiles` row if they have one. */
export const selectProfiles = ({ db }: Context) =>
  db
    .selectFrom('people as person')
    .leftJoin('profiles', 'profiles.personId', 'person.id')
    .where('person.status', '<>', 'left');

/** The columns of the contract's `profileLink`, for `selectProfiles`. */
export const profileLink = [
  'person.id',
  'person.name',
  'person.jobTitle',
  'profiles.handle',
  pictureUrl,
] as const;
