import type { CatalogueCounts } from '#contract/course-sources.ts';
import { findOwnFile } from '#modules/files/api.ts';
import { orgToday } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { hashToken } from '#platform/tokens.ts';
import { readCatalogue, type CatalogueEntry } from './read-catalogue.ts';
import { findSource } from './sources.ts';
import { findCourses } from './withdraw-courses.ts';

const remarksShown = 200;

export interface CatalogueChange extends CatalogueEntry {
  rowHash: string;
  /** Missing for a new course. */
  cardId?: number;
}

/** Compares a file with what the source has now. An import that broke off is planned again from where it stands. */
export async function planCatalogue(ctx: Context, sourceId: number, fileId: number) {
  const { entries, remarks, unusedColumns, listedIds } = await readCatalogue(ctx, fileId);
  const courses = await findCourses(ctx, sourceId);
  const byExternalId = new Map(courses.map((course) => [course.externalId, course]));

  const day = await orgToday(ctx);
  const changes: CatalogueChange[] = [];
  let unchanged = 0;
  for (const entry of entries) {
    const course = byExternalId.get(entry.externalId);
    const rowHash = hashToken(JSON.stringify([entry.launchUrl, entry.fields]));
    const isPastItsDay = course?.archiveOn && course.archiveOn <= day;
    const isReturning = course?.status === 'archived' && course.isWithdrawn && !isPastItsDay;
    if (course && !isReturning && (course.status !== 'published' || course.rowHash === rowHash))
      unchanged += 1;
    else if (course?.draftId)
      remarks.push({ row: entry.row, column: '', code: 'hasDraft', params: {}, isRejected: true });
    else changes.push({ ...entry, rowHash, cardId: course?.id });
  }

  const absentIds = courses
    .filter(({ status, externalId }) => status === 'published' && !listedIds.has(externalId))
    .map(({ id }) => id);
  const updated = changes.filter(({ cardId }) => cardId).length;
  const counts: CatalogueCounts = {
    created: changes.length - updated,
    updated,
    unchanged,
    rejected: remarks.filter(({ isRejected }) => isRejected).length,
    absent: absentIds.length,
  };
  return { changes, absentIds, counts, remarks, unusedColumns };
}

export async function previewCatalogue(
  ctx: Context,
  { id, fileId }: { id: number; fileId: number },
) {
  await findSource(ctx, id);
  await findOwnFile(ctx, fileId);
  const { counts, remarks, unusedColumns } = await planCatalogue(ctx, id, fileId);
  const ordered = remarks.toSorted(
    (a, b) => Number(b.isRejected) - Number(a.isRejected) || a.row - b.row,
  );
  return {
    counts,
    unusedColumns,
    remarks: ordered.slice(0, remarksShown),
    remarksTotal: remarks.length,
  };
}
