import { isTimeZone } from '#contract/common.ts';
import type { HistoryTotals } from '#contract/history-import.ts';
import { importHistory, type HistoryReport } from '#modules/records/api.ts';
import { inHours } from '#rules/credits.ts';
import type { HistoryUse } from '#rules/history-import.ts';
import { importOptionsOf, printFindings, throwWithRemedy, type TableFlags } from './importing.ts';
import { storeLocalFile, withOrganisation } from './open.ts';
import { count, print, progressLine } from './terminal.ts';

export function importHistoryCommand(
  path: string,
  flags: TableFlags<HistoryUse> & { timeZone?: string },
): Promise<void> {
  if (flags.timeZone !== undefined && !isTimeZone(flags.timeZone))
    throw new Error(`${flags.timeZone} is not a time zone such as Europe/Paris.`);

  return withOrganisation(flags.host, async (ctx) => {
    const checking = progressLine('Checking the file');
    const report = await importHistory(ctx, await storeLocalFile(ctx, path), {
      ...flags,
      ...importOptionsOf(flags),
      onChecking: checking.update,
      onRecording: progressLine('Recording').update,
    })
      .catch(throwWithRemedy)
      .finally(checking.clear);

    if (flags.json) print(JSON.stringify(asJson(report)));
    else printReport(report);
    if (flags.dryRun && !flags.json) print('This was a dry run: nothing was changed.');
  });
}

function asJson({ summary, courses, rejections, warnings }: HistoryReport) {
  const {
    years,
    courses: _count,
    recordOnly: _recordOnly,
    ambiguous: _ambiguous,
    ...totals
  } = summary;
  return {
    ...totals,
    years,
    courses: courses.map(({ code, title, match, card, totals: own }) => ({
      code,
      title,
      match,
      cardId: card?.id ?? null,
      ...own,
    })),
    rejections,
    warnings,
  };
}

function sumOf(totals: HistoryTotals): string {
  const { rows, new: added, known, repeated, skipped, rejected, people, minutes } = totals;
  return (
    `${count(rows)} read = ${count(added)} new + ${count(known)} already recorded + ${count(repeated)} repeated + ` +
    `${count(skipped)} skipped + ${count(rejected)} rejected. People: ${count(people)}. Hours: ${count(inHours(minutes))}.`
  );
}

function cardOf({ card, match }: HistoryReport['courses'][number]): string {
  if (card && !card.isRecordOnly) return `as "${card.name}"`;
  return match === 'ambiguous' || match === 'left_out' ? 'no card' : 'record only';
}

function printReport({ summary, courses, rejections, warnings }: HistoryReport): void {
  printFindings('Rejected', rejections);
  printFindings('Warning', warnings);
  for (const course of courses) {
    const name = [course.code, course.title].filter(Boolean).join(' ') || 'No course';
    if (course.totals) print(`${name} (${cardOf(course)}): ${sumOf(course.totals)}`);
  }
  for (const totals of summary.years) print(`${totals.year ?? 'No date'}: ${sumOf(totals)}`);
  print(`In all: ${sumOf(summary)}`);
}
