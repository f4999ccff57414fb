import type { ScormReport } from '#contract/scorm-course.ts';
import { checkPackage, refusalIn } from '#modules/scorm/api.ts';
import { findLocalFile } from './open.ts';
import { count, print } from './terminal.ts';

const editions = new Map([
  [2, ', 2nd edition'],
  [3, ', 3rd edition'],
  [4, ', 4th edition'],
]);
const labels = { error: 'Error', warning: 'Warning', note: 'Note' };

const inWords = ({ version, edition, title, items, passMark, findings }: ScormReport) => [
  title ?? 'No title',
  `SCORM ${version}${editions.get(edition ?? 0) ?? ''}`,
  passMark === null ? 'The manifest sets no pass mark' : `Pass mark: ${passMark}%`,
  `Items to play: ${count(items.length)}`,
  ...items.map((item) => `  ${item.title}: ${item.launch}`),
  ...findings.map(({ level, message }) => `${labels[level]}: ${message}`),
];

/** It needs no installation. A course that cannot be played still gets its report, and then fails. */
export async function checkScormCommand(file: string, { json }: { json?: boolean }): Promise<void> {
  await findLocalFile(file);
  const report = await checkPackage(file);
  print(json ? JSON.stringify(report) : inWords(report).join('\n'));
  const refusal = refusalIn(report.findings);
  if (refusal) throw refusal;
}
