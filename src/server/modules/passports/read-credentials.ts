import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/passports.ts';
import { findFiles } from '#modules/files/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { today } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { contains, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { isAskedOf, isReviewable } from './policy.ts';

const selectCredentials = ({ db }: Context) =>
  db
    .selectFrom('credentials as credential')
    .innerJoin('people as person', 'person.id', 'credential.personId')
    .leftJoin('people as decider', 'decider.id', 'decidedBy')
    .selectAll('credential')
    .select(['person.name', 'person.timeZone', namedOrNull('decider').as('decider')])
    .select(
      sql<contract.Credential['skills']>`(
        select coalesce(json_agg(json_build_object('id', skills.id, 'name', skills.name, 'level', level) order by skills.name), '[]')
        from credential_skills join skills on skills.id = skill_id where credential_id = credential.id
      )`.as('skills'),
    );

type Rows = Awaited<ReturnType<ReturnType<typeof selectCredentials>['execute']>>;

async function describe(ctx: Context, rows: Rows) {
  const orgZone = await readSetting(ctx, orgTimeZone);
  const files = await findFiles(
    ctx,
    rows.flatMap(({ fileId }) => fileId ?? []),
  );
  return rows.map((row) => ({
    ...row,
    person: { id: row.personId, name: row.name },
    decidedBy: row.decider,
    file: files.find(({ id }) => id === row.fileId) ?? null,
    isExpired: row.expiresOn !== null && row.expiresOn < today(ctx.clock, row.timeZone ?? orgZone),
  }));
}

export async function findCredential(ctx: Context, id: number) {
  const rows = await selectCredentials(ctx).where('credential.id', '=', id).execute();
  return found((await describe(ctx, rows))[0]);
}

export async function findCredentialsOf(ctx: Context, personId: number) {
  const own = selectCredentials(ctx).where('credential.personId', '=', personId);
  return describe(ctx, await own.orderBy('issuedOn', 'desc').orderBy('credential.id').execute());
}

export async function listCredentialReviews(
  ctx: UserContext,
  { q, show, ...paging }: CheckedInput<typeof contract.listCredentialReviews>,
) {
  const reviewable = selectCredentials(ctx)
    .where(isReviewable(ctx, ctx.actor.id))
    .where('person.id', '<>', ctx.actor.id)
    .where('person.status', '<>', 'left')
    .where((eb) => eb.or([matchesSearch('person.search', q), contains('credential.title', q)]));
  const query = {
    waiting: reviewable
      .where('state', '=', 'pending')
      .where(isAskedOf(ctx, ctx.actor.id))
      .orderBy('savedAt'),
    all: reviewable.orderBy('savedAt', 'desc'),
    expiring: reviewable
      .where('state', '=', 'verified')
      .where('expiresOn', 'is not', null)
      .orderBy('expiresOn'),
  }[show];
  const { items, total } = await pageFrom(query.orderBy('credential.id'), paging);
  return { items: await describe(ctx, items), total };
}
