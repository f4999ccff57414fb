import { sql } from 'kysely';
import type { OpportunityFields } from '#contract/opportunities.ts';
import { checkPicture, replaceFiles, shareFiles } from '#modules/files/api.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { endOfDay, momentIn } from '#platform/clock.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { inputRows, jsonb } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { slugFor } from '#platform/slug.ts';
import { searchVector } from '#platform/text-search.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';
import { checkDeadlines, checkLinks, checkOrderOfDays } from './check-fields.ts';
import type { FoundOpportunity } from './find-opportunity.ts';
import { recountSkills } from './follow-skills.ts';
import { thumbnails } from './policy.ts';
import { checkComplete, firstShownAt } from './publish.ts';

async function columnsOf(ctx: Context, fields: OpportunityFields, timeZone: string) {
  const { title, description, applicationDeadline, startDate, languages } = fields;
  const { opensOn = null, closesOn = null, endDate = null, requireApplication = true } = fields;
  const start = (day: string | null) => (day ? momentIn(timeZone, `${day}T00:00`) : null);
  const end = (day: string | null) => (day ? endOfDay(day, timeZone) : null);
  return {
    title,
    description,
    thumbnail: fields.thumbnail && jsonb(await checkPicture(ctx, fields.thumbnail)),
    timeZone,
    opensOn,
    opensAt: start(opensOn),
    applicationDeadline,
    deadlineAt: end(applicationDeadline),
    closesOn,
    closesAt: end(closesOn),
    startDate,
    startsAt: start(startDate),
    endDate,
    endsAt: end(endDate),
    isApplicationRequired: requireApplication,
    maxPositions: requireApplication ? fields.maxPositions : null,
    certificateCardId: fields.certificateCardId,
    languages,
    timeZones: fields.timezones ?? [],
    timeCommitment: fields.timeCommitment ?? '',
    isRemotePossible: fields.remoteWorkPossible ?? fields.workplaceModel === 'remote',
    workplaceModel: fields.workplaceModel ?? null,
    jobType: fields.jobType ?? null,
    schedule: fields.schedule ?? null,
    jobLevelId: fields.jobLevelId ?? null,
    careerTrackId: fields.careerTrackId ?? null,
    applyUrl: fields.applyUrl ?? null,
    reference: fields.reference ?? null,
    search: searchVector(title, fields.reference ?? null, description),
  };
}

/** Makes a draft. One that is a copy of `originalId` may use its picture, whoever uploaded that. */
export function createOpportunity(
  outer: UserContext,
  kind: OpportunityKind,
  fields: OpportunityFields,
  originalId?: number,
) {
  return transaction(outer, async (ctx) => {
    const timeZone = fields.timeZone ?? (await findTimeZone(ctx, ctx.actor.id));
    checkOrderOfDays(fields);
    checkDeadlines(ctx, fields, timeZone);
    await checkLinks(ctx, fields);
    const created = await ctx.db
      .insertInto('opportunities')
      .values({
        ...(await columnsOf(ctx, fields, timeZone)),
        kind,
        slug: slugFor(fields.title, kind.replace('_', '-')),
        createdAt: ctx.clock.now(),
      })
      .onConflict((conflict) => conflict.column('reference').doNothing())
      .returning(['id', 'kind', 'slug', 'title'])
      .executeTakeFirst();
    if (!created) throw invalidField('reference', 'referenceTaken');

    if (originalId) await shareFiles(ctx, { kind: thumbnails.kind, id: originalId }, created.id);
    const owners = fields.owners.length > 0 ? fields.owners : [ctx.actor.id];
    await writeLinks(ctx, created.id, { ...fields, owners });
    return created;
  });
}

/** Replaces every field of one that `lockOpportunity` has just given. */
export async function updateOpportunity(
  ctx: Context,
  before: FoundOpportunity,
  fields: OpportunityFields & { version: number },
): Promise<void> {
  const { id, status, placesTaken } = before;
  if (before.version !== fields.version) throw new Problem('editConflict');
  if (fields.owners.length === 0) throw invalidField('owners', 'required');
  if (status === 'published') checkComplete(fields);

  const timeZone = fields.timeZone ?? before.timeZone;
  checkOrderOfDays(fields);
  checkDeadlines(ctx, fields, timeZone, before);
  await checkLinks(ctx, fields, id);
  const columns = await columnsOf(ctx, fields, timeZone);
  if ((columns.maxPositions ?? placesTaken) < placesTaken)
    throw invalidField('maxPositions', 'belowPlacesTaken', { taken: placesTaken });
  const twin = ctx.db.selectFrom('opportunities').select('id').where('id', '<>', id);
  if (await twin.where('reference', '=', columns.reference ?? '').executeTakeFirst())
    throw invalidField('reference', 'referenceTaken');

  await ctx.db
    .updateTable('opportunities')
    .set({
      ...columns,
      version: before.version + 1,
      publishedAt:
        before.phase === 'scheduled' ? firstShownAt(ctx, columns.opensAt) : before.publishedAt,
    })
    .where('id', '=', id)
    .execute();
  await writeLinks(ctx, id, fields);
}

async function writeLinks(ctx: Context, id: number, fields: OpportunityFields): Promise<void> {
  const lists = [
    ['opportunityOwners', fields.owners],
    ['opportunityRoles', fields.roles],
    ['opportunityLocations', fields.locations],
    ['opportunityUnits', fields.divisions],
  ] as const;
  for (const [table, ids] of lists) {
    await ctx.db.deleteFrom(table).where('opportunityId', '=', id).execute();
    await sql`insert into ${sql.table(table)} select ${id}, unnest(${ids}::bigint[])`.execute(
      ctx.db,
    );
  }

  // Those that are retired are not in the form, and stay.
  await sql`delete from opportunity_skills where opportunity_id = ${id} and not is_retired`.execute(
    ctx.db,
  );
  await sql`
    insert into opportunity_skills select ${id}, id, is_required, level
    from ${inputRows(fields.skillDetails, { id: 'bigint', isRequired: 'boolean', level: 'smallint' })}
  `.execute(ctx.db);
  await recountSkills(ctx, [id]);

  const owner = { kind: thumbnails.kind, id };
  const fileIds = fields.thumbnail?.fileId ? [fields.thumbnail.fileId] : [];
  await replaceFiles(ctx, owner, fileIds);
}

/** Call it under the opportunity's lock. The database refuses more than there are. */
export async function setPlacesTaken(ctx: Context, id: number, placesTaken: number): Promise<void> {
  await ctx.db.updateTable('opportunities').set({ placesTaken }).where('id', '=', id).execute();
}
