import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import type { UserContext } from '#platform/context.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { fold } from '#platform/text-search.ts';
import { inHours } from '#rules/credits.ts';
import { sourceNames } from '#rules/records.ts';
import { findTranscript } from './transcript.ts';

const header = [
  'Record',
  'Employee id',
  'E-mail',
  'Name',
  'Title',
  'Type',
  'Version',
  'Completed on',
  'Time zone',
  'Score',
  'Credit hours',
  'Source',
  'Corrected',
  'Certificate',
  'Certificate status',
  'Expires on',
];

export async function downloadTranscriptCsv(
  ctx: UserContext,
  scope: CheckedInput<typeof contract.downloadTranscriptCsv>,
) {
  const { person, timeZone, entries } = await findTranscript(ctx, scope);
  const rows = entries.map((entry) => [
    entry.id,
    person.employeeId,
    person.email,
    person.name,
    entry.title,
    entry.cardType,
    entry.version,
    entry.completedOn,
    timeZone,
    entry.score,
    inHours(entry.creditMinutes),
    sourceNames[entry.source],
    entry.isCorrected ? 'yes' : 'no',
    entry.certificate?.code ?? null,
    entry.certificate?.status ?? null,
    entry.certificate?.expiresOn ?? null,
  ]);
  const words = fold(person.name).match(/[a-z\d]+/g) ?? [person.id];
  return {
    fileName: `${['transcript', ...words, scope.year].filter(Boolean).join('-')}.csv`,
    content: writeCsv(header, [rows]),
  };
}
