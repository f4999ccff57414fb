import { sql, type RawBuilder } from 'kysely';
import type { OpportunityFields } from '#contract/opportunities.ts';
import { checkSkillLevels } from '#modules/skills/api.ts';
import { today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { choosable } from './choices.ts';

const deadlines = ['applicationDeadline', 'closesOn', 'endDate'] as const;
type Days = { [Name in (typeof deadlines)[number]]?: string | null };

/** A deadline that is `kept` as it was may lie in the past. */
export function checkDeadlines(ctx: Context, days: Days, timeZone: string, kept: Days = {}): void {
  for (const name of deadlines) {
    const day = days[name];
    if (day && day !== kept[name] && day < today(ctx.clock, timeZone))
      throw invalidField(name, 'dateInPast');
  }
}

export function checkOrderOfDays(fields: OpportunityFields): void {
  const pairs = [
    ['startDate', 'endDate', 'endDate', 'endBeforeStart'],
    ['applicationDeadline', 'endDate', 'applicationDeadline', 'deadlineAfterEnd'],
    ['opensOn', 'applicationDeadline', 'applicationDeadline', 'beforeOpening'],
    ['opensOn', 'closesOn', 'closesOn', 'beforeOpening'],
    ['applicationDeadline', 'closesOn', 'closesOn', 'closesBeforeDeadline'],
  ] as const;
  for (const [earlier, later, field, code] of pairs) {
    const [first, last] = [fields[earlier], fields[later]];
    if (first && last && last < first) throw invalidField(field, code);
  }
}

/** Refuses what cannot be chosen, unless the opportunity `id` names it already. */
export async function checkLinks(ctx: Context, fields: OpportunityFields, id = 0): Promise<void> {
  const linked = (table: string, column: string) =>
    sql`select ${sql.ref(column)} from ${sql.table(table)} where ${sql.ref(table === 'opportunities' ? 'id' : 'opportunityId')} = ${id}`;
  const one = (value?: number | null) => (value ? [value] : []);

  const lists: [string, number[], RawBuilder<unknown>, RawBuilder<unknown>?][] = [
    ['owners', fields.owners, choosable.people(ctx)],
    ['roles', fields.roles, choosable.roles(ctx), linked('opportunityRoles', 'roleId')],
    ['locations', fields.locations, choosable.locations(ctx)],
    ['divisions', fields.divisions, choosable.divisions(ctx), linked('opportunityUnits', 'unitId')],
    ['jobLevelId', one(fields.jobLevelId), choosable.levels(ctx)],
    ['careerTrackId', one(fields.careerTrackId), choosable.tracks(ctx)],
    [
      'certificateCardId',
      one(fields.certificateCardId),
      choosable.certificates(ctx),
      linked('opportunities', 'certificateCardId'),
    ],
  ];
  for (const [field, ids, offered, kept] of lists.filter(([, chosen]) => chosen.length > 0)) {
    const known = await idsFrom(
      ctx.db,
      sql`select id from (select id from (${offered}) as offered ${kept ? sql`union ${kept}` : sql``}) as known where ${isAnyOf('id', ids)}`,
    );
    if (known.length < ids.length) throw invalidField(field, 'unknownItem');
  }

  await checkSkillLevels(
    ctx,
    'skillDetails',
    fields.skillDetails.map((skill) => ({ id: skill.id, level: skill.level ?? 1 })),
  );
}
