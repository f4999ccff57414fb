import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/job-roles.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockTaxonomy } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import type { JobTermKind } from '#rules/opportunities.ts';

const mostOfAKind = 50;

export async function listJobTerms({ db }: Context) {
  const items = await db
    .selectFrom('jobTerms as term')
    .select(['id', 'kind', 'name'])
    .select(
      sql<number>`(select count(*) from job_roles where term.id in (job_level_id, career_track_id))`.as(
        'roles',
      ),
    )
    .orderBy('kind')
    .orderBy('position')
    .execute();
  return { items };
}

const termsOf = ({ db }: Context, kind: JobTermKind) =>
  db.selectFrom('jobTerms').selectAll().where('kind', '=', kind).orderBy('position').execute();

const findTerm = async ({ db }: Context, id: number) =>
  found(await db.selectFrom('jobTerms').selectAll().where('id', '=', id).executeTakeFirst());

export async function checkJobTerm(
  ctx: Context,
  field: string,
  kind: JobTermKind,
  id?: number | null,
): Promise<void> {
  if (id && !(await termsOf(ctx, kind)).some((term) => term.id === id))
    throw invalidField(field, 'unknownItem');
}

export function addJobTerm(
  outer: Context,
  { kind, name }: CheckedInput<typeof contract.addJobTerm>,
) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const others = await termsOf(ctx, kind);
    if (others.length >= mostOfAKind) throw new Problem('tooManyJobTerms', { max: mostOfAKind });
    if (others.some((other) => other.nameKey === nameKey(name)))
      throw invalidField('name', 'nameTaken');
    await recordAudit(ctx, 'job_role.lists_changed', { details: { kind, added: name } });
    return ctx.db
      .insertInto('jobTerms')
      .values({ kind, name, nameKey: nameKey(name), position: (others.at(-1)?.position ?? 0) + 1 })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
}

export function updateJobTerm(outer: Context, input: CheckedInput<typeof contract.updateJobTerm>) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const { id, kind, name: before } = await findTerm(ctx, input.id);
    const { name = before, position } = input;
    const others = (await termsOf(ctx, kind)).filter((other) => other.id !== id);
    if (others.some((other) => other.nameKey === nameKey(name)))
      throw invalidField('name', 'nameTaken');
    const renamed = ctx.db.updateTable('jobTerms').set({ name, nameKey: nameKey(name) });
    await renamed.where('id', '=', id).execute();

    if (position) {
      const ids = others.map((other) => other.id).toSpliced(position - 1, 0, id);
      await sql`update job_terms set position = array_position(${ids}::bigint[], id) where kind = ${kind}`.execute(
        ctx.db,
      );
    }
    await recordAudit(ctx, 'job_role.lists_changed', { details: { kind, before, name, position } });
  });
}

export function removeJobTerm(outer: Context, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const { kind, name } = await findTerm(ctx, id);
    await ctx.db.deleteFrom('jobTerms').where('id', '=', id).execute();
    await recordAudit(ctx, 'job_role.lists_changed', { details: { kind, removed: name } });
  });
}
