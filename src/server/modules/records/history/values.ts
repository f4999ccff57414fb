import { readMinutes } from '#platform/tabular/cells.ts';
import { columnKey } from '#platform/tabular/columns.ts';
import { mostCreditMinutes } from '#rules/credits.ts';

const statusWords = {
  complete: `completed, complete, passed, pass, attended, done, finished, successful, success, successfully completed, certified, achieved,
    yes, y, true, 1, 100, abgeschlossen, bestanden, terminé, réussi, validé, completado, aprobado, finalizado`,
  unfinished: `in progress, not started, not yet started, started, incomplete, not complete, not completed, not attempted, not attended,
    not passed, failed, fail, unsuccessful, registered, enrolled, assigned, subscribed, approved, pending, waitlisted, overdue, past due,
    cancelled, canceled, withdrawn, dropped, denied, suspended, no show, absent, exempt, waived, browsed, no, n, false, 0,
    in bearbeitung, nicht begonnen, nicht bestanden, en cours, non commencé, échoué, en curso, no iniciado, suspenso`,
  expired: 'expired, lapsed',
};
type Status = keyof typeof statusWords;

const statuses = new Map(
  (['complete', 'unfinished', 'expired'] as const).flatMap((status) =>
    statusWords[status].split(',').map((word) => [columnKey(word), status] as const),
  ),
);

/** `Completed (equivalent)` is complete, and `Completed - Failed` is not. */
export function readStatus(text: string): Status | undefined {
  const parts = text.split(/[-–(,:/]/).map((part) => statuses.get(columnKey(part)));
  return statuses.get(columnKey(text)) ?? (parts.includes('unfinished') ? 'unfinished' : parts[0]);
}

const decimal = String.raw`(\d+(?:[.,]\d+)?)`;
const bareNumber = new RegExp(`^${decimal}$`);
const scorePattern = new RegExp(String.raw`^${decimal}\s*(?:(%)|/\s*${decimal})?$`);
const toNumber = (text = '') => Number(text.replace(',', '.'));

export const readBareNumber = (text: string) =>
  bareNumber.test(text) ? toNumber(text) : undefined;

/** `85`, `85,5%` or `17/20`. A bare number is out of `fullMarks`. */
export function readScore(text: string, fullMarks: number): number | undefined {
  const [, given, percentSign, outOf] = scorePattern.exec(text) ?? [];
  if (!given) return undefined;
  const score = (100 * toNumber(given)) / (outOf ? toNumber(outOf) : percentSign ? 100 : fullMarks);
  return score <= 100 ? Math.round(score * 100) / 100 : undefined;
}

/** In minutes. Unlike a course's duration it can be zero, and in a column of hours `1:30` is not in doubt. */
export function readCredit(text: string, unit: 'hours' | 'minutes'): number | undefined {
  if (/^[0:.,]+$/.test(text)) return 0;
  if (unit === 'minutes' && /^\d+[.,]\d{3}$/.test(text)) return undefined;
  const number = readBareNumber(text);
  if (number === undefined)
    return readMinutes(unit === 'hours' ? text.replace(/^\d+:\d\d$/, '$&:00') : text, unit);
  const minutes = Math.round(number * (unit === 'hours' ? 60 : 1));
  return minutes <= mostCreditMinutes ? minutes : undefined;
}
