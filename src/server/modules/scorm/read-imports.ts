import { sql } from 'kysely';
import type { ScormImport } from '#contract/scorm.ts';
import { findReadable } from '#modules/files/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { pageFrom, type Paging } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { findPackage, ruleFor } from './packages.ts';

const selectOwnImports = (ctx: UserContext) =>
  ctx.db
    .selectFrom('scormImports as import')
    .innerJoin('scormPackages as package', 'package.id', 'packageId')
    .leftJoin('files', 'files.id', 'fileId')
    .leftJoin('cards as card', 'card.id', 'cardId')
    .select(['import.id', 'import.createdAt', 'fileId', 'package.name'])
    .select(['percent', 'failure', 'report'])
    .select([
      sql<ScormImport['state']>`case
        when state = 'waiting' and files.scan = 'processing' then 'scanning'
        when state = 'ready' and creates_card and card_id is null then 'unpacking'
        else state
      end`.as('state'),
      sql<ScormImport['card']>`case when card.status <> 'deleted' then
        json_build_object('id', card.id, 'slug', card.slug, 'title', card.title)
      end`.as('card'),
    ])
    .where('importedBy', '=', ctx.actor.id);

export const getScormImport = async (ctx: UserContext, { id }: { id: number }) =>
  found(await selectOwnImports(ctx).where('import.id', '=', id).executeTakeFirst());

export const listScormImports = (ctx: UserContext, paging: Paging) =>
  pageFrom(
    selectOwnImports(ctx).where('createsCard', '=', true).orderBy('import.id', 'desc'),
    paging,
  );

export async function getScormPackage(ctx: Context, { fileId }: { fileId: number }) {
  await findReadable(ctx, fileId);
  const { name, report, course } = await findPackage(ctx, 'fileId', fileId);
  return { name, report, rule: ruleFor(course) };
}
