import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/profile-pages.ts';
import { isRenewed, statusAt } from '#modules/certificates/api.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { currentLevels } from '#modules/skills/api.ts';
import { today } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { openSection } from './open-profile.ts';

type Input = CheckedInput<typeof contract.listProfileSkills>;
type Award = OutputOf<typeof contract.listProfileBadges>['items'][number];

export async function listProfileSkills(ctx: UserContext, input: Input) {
  const { personId } = await openSection(ctx, input, 'skills');
  const held = ctx.db
    .selectFrom(currentLevels(ctx, sql`person_id = ${personId}`).as('held'))
    .innerJoin('skills', 'skills.id', 'held.skillId')
    .select(['skills.id', 'skills.name', 'skills.source', 'held.level', 'held.isVerified'])
    .orderBy('held.level', 'desc')
    .orderBy('held.isVerified', 'desc');
  return pageFrom(held.orderBy(byName('skills.name')).orderBy('skills.id'), input);
}

export async function listProfileExperiences(ctx: UserContext, input: Input) {
  const { personId } = await openSection(ctx, input, 'experiences');
  const jobs = ctx.db
    .selectFrom('workExperiences as job')
    .select(['id', 'title', 'employer', 'description'])
    .select([
      sql<string>`to_char(started_on, 'YYYY-MM-01')`.as('startedOn'),
      sql<string | null>`to_char(ended_on, 'YYYY-MM-01')`.as('endedOn'),
    ])
    .where('personId', '=', personId)
    .orderBy('job.endedOn', 'desc')
    .orderBy('job.startedOn', 'desc');
  return pageFrom(jobs.orderBy('id'), input);
}

/** What was earned here, with the verified credentials of the same kind that still hold. */
async function listAwards(
  ctx: UserContext,
  input: Input,
  section: 'certifications' | 'badges',
  earnedHere: (personId: number, zone: string) => RawBuilder<unknown>,
) {
  const { personId, reader } = await openSection(ctx, input, section);
  const zone = await findTimeZone(ctx, personId);
  const awards = sql<Award>`(
    select 'credential ' || id as key, title, issuer, issued_on, expires_on from credentials
    where person_id = ${personId} and state = 'verified' and (kind = 'badge') = ${section === 'badges'}
      and (expires_on is null or expires_on >= ${today(ctx.clock, zone)})
    union all
    select 'card ' || card.id, card.title, null, earned.issued_on, earned.expires_on
    from (${earnedHere(personId, zone)}) earned join cards card on card.id = earned.card_id
    where card.status <> 'deleted' and card.course_id is null and ${isVisibleCard(reader)}
  )`;
  const query = ctx.db.selectFrom(awards.as('award')).selectAll();
  return pageFrom(query.orderBy('issuedOn', 'desc').orderBy('key'), input);
}

export const listProfileCertifications = (ctx: UserContext, input: Input) =>
  listAwards(
    ctx,
    input,
    'certifications',
    (personId) => sql`
      select certificate.card_id, certificate.completed_on as issued_on, certificate.expires_on
      from certificates certificate left join certificate_endings ending on ending.certificate_id = certificate.id
      where certificate.person_id = ${personId} and ${statusAt(ctx.clock.now())} = 'valid' and not ${isRenewed}`,
  );

export const listProfileBadges = (ctx: UserContext, input: Input) =>
  listAwards(
    ctx,
    input,
    'badges',
    (personId, zone) => sql`
      select card_id, (max(completed_at) at time zone ${zone})::date as issued_on, null::date as expires_on
      from standing_completions join cards on cards.id = card_id
      where person_id = ${personId} and card_type in ('pathways', 'journey') group by card_id`,
  );
