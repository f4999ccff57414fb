import { sql } from 'kysely';
import type { ProfileView } from '#contract/profiles.ts';
import type { UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { isShownAtFirst, type ChosenSection } from '#rules/profiles.ts';

/** Which rows of `people as person` show this section to colleagues. */
export const showsSection = (key: ChosenSection) => sql<boolean>`coalesce(
  (select (sections ->> ${sql.lit(key)})::boolean from profiles where profiles.person_id = person.id),
  ${sql.lit(isShownAtFirst[key])}
)`;

export async function chooseSection(
  { db, actor }: UserContext,
  key: ChosenSection,
  isShown: boolean,
) {
  const choice = { [key]: isShown };
  await db
    .insertInto('profiles')
    .values({ personId: actor.id, sections: jsonb(choice) })
    .onConflict((conflict) =>
      conflict
        .column('personId')
        .doUpdateSet({ sections: sql<typeof choice>`profiles.sections || excluded.sections` }),
    )
    .execute();
}

/**
 * Whose eyes a profile is read with. A `colleague` is nobody in particular: in no group or channel, and with no special permission.
 * A preview then runs the very queries that a colleague's visit does.
 */
export function readerFor(ctx: UserContext, view: ProfileView): UserContext {
  if (view === 'own') return ctx;
  const permissions = ctx.actor.permissions.filter((held) => held === 'SHOW_SKILLS_DIRECTORY');
  return { ...ctx, actor: { id: 0, permissions } };
}
