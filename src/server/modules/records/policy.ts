import { sql } from 'kysely';
import { isInOwnName } from '#modules/learning/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { leads, teamOf } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';

export const readsEveryRecord = (ctx: Context) =>
  can(ctx, 'MANAGE_RECORDS') && !isProxy(ctx.actor.standing);

/** The rows of `people as person` whom the actor leads now. */
export const isInTeam = ({ actor }: UserContext) =>
  sql<boolean>`(person.status <> 'left' and person.id in ${teamOf(actor.id, 'all')})`;

/** A proxy reads either the learner's own record or the manager's team's, and never both. */
function isReadable(ctx: UserContext, personId: number) {
  if (readsEveryRecord(ctx)) return sql<boolean>`true`;
  if (personId === ctx.actor.id) return sql<boolean>`${ctx.actor.standing !== 'manager_dashboard'}`;
  if (ctx.actor.standing === 'user_dashboard') return sql<boolean>`false`;
  return sql<boolean>`(person.status <> 'left' and ${leads(ctx.actor.id, personId)})`;
}

/** The person whose record it is, if the actor may read it. Its days and years are those of `timeZone`. */
export async function openRecordOf(ctx: UserContext, personId: number) {
  const { timeZone, ...person } = found(
    await ctx.db
      .selectFrom('people as person')
      .select(['id', 'name', 'jobTitle', 'employeeId', 'email', 'timeZone'])
      .where('id', '=', personId)
      .where(isReadable(ctx, personId))
      .executeTakeFirst(),
  );
  return { person, timeZone: timeZone ?? (await readSetting(ctx, orgTimeZone)) };
}

export const mayChangeRecordOf = (ctx: Context, personId: number) =>
  can(ctx, 'MANAGE_RECORDS') && isInOwnName(ctx) && personId !== ctx.actor.id;
