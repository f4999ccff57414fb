import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { PersonRule, Subject } from '#platform/personal-data.ts';

/** Lowest module first, so a table comes before those that refer to it. */
export const allRules = ({ services }: Context) =>
  services.modules.flatMap(({ personalData }) => personalData?.rules ?? []);

export const allMentions = ({ services }: Context) =>
  services.modules.flatMap(({ personalData }) => personalData?.mentions ?? []);

/** The condition for a rule's rows. */
export function rowsOf(ctx: Context, rule: PersonRule, subject: Subject): RawBuilder<boolean> {
  if (rule.where) return sql`(${rule.where(subject)})`;
  const parent = allRules(ctx).find(({ table }) => table === rule.via);
  if (!rule.by || (rule.via && !parent)) throw new Error(`A rule for ${rule.table} finds no rows.`);
  const wanted = parent
    ? sql`any(array(select id from ${sql.table(parent.table)} where ${rowsOf(ctx, parent, subject)}))`
    : subject.id;
  const tests = [rule.by].flat().map((column) => sql`${sql.ref(column)} = ${wanted}`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** The condition for the `file_links` of a rule's rows. */
export const linksOf = (
  table: string,
  files: { kind: string; id: string },
  rows: RawBuilder<boolean>,
) =>
  sql<boolean>`(owner_kind = ${files.kind} and owner_id in (select ${sql.ref(files.id)} from ${sql.table(table)} where ${rows}))`;
