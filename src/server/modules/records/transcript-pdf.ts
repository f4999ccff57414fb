import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import { findPresentDesign } from '#modules/certificates/api.ts';
import { translatorFor } from '#modules/languages/api.ts';
import { readerColumns } from '#modules/notifications/api.ts';
import { today } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { drawFeet, drawHead, margin } from '#platform/pdf/letterhead.ts';
import { makePdf, pdfDownload } from '#platform/pdf/pdf.ts';
import { drawTable, type Cell } from '#platform/pdf/table.ts';
import type { Translator } from '#platform/translate.ts';
import { inHours } from '#rules/credits.ts';
import { paths } from '#rules/paths.ts';
import { shadesOf } from '#rules/shades.ts';
import { findTranscript } from './transcript.ts';

type Transcript = Awaited<ReturnType<typeof findTranscript>>;

export async function downloadTranscriptPdf(
  ctx: UserContext,
  scope: CheckedInput<typeof contract.downloadTranscriptPdf>,
) {
  const transcript = await findTranscript(ctx, scope);
  const { person, timeZone, year } = transcript;
  const design = await findPresentDesign(ctx);
  const { language } = await ctx.db
    .selectFrom('people as person')
    .select(await readerColumns(ctx))
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const words = await translatorFor(ctx, { language, timeZone });
  const title = words.text('transcript.name', { name: person.name });
  const notes = [
    words.text('transcript.made', { day: today(ctx.clock, timeZone), zone: timeZone }),
  ];
  if (transcript.entries.some(({ certificate }) => certificate)) {
    const { host } = ownUrl(ctx);
    notes.push(words.text('transcript.verifyAt', { address: host + paths.verify() }));
  }

  const options = {
    title,
    language,
    author: design.organisation,
    layout: 'portrait',
    createdAt: ctx.clock.now(),
  } as const;
  const bytes = await makePdf(options, async (pdf) => {
    const colour = shadesOf(design.colour)[7];
    const employee =
      person.employeeId && words.text('transcript.employee', { id: person.employeeId });
    const top = await drawHead(pdf, {
      ...design,
      colour,
      notes,
      direction: words.direction,
      heading: words.text(year ? 'transcript.headingOfYear' : 'transcript.heading', {
        year: String(year),
      }),
      name: person.name,
      details: [person.jobTitle, employee ?? person.email],
    });
    await drawTable(pdf, {
      ...tableOf(transcript, words),
      direction: words.direction,
      top,
      margin,
      colour,
    });
    await drawFeet(pdf, title, words);
  });
  return pdfDownload(year ? `${title} ${year}` : title, bytes);
}

function tableOf({ entries, creditMinutes }: Transcript, { text, language }: Translator) {
  const days = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const percents = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 2 });
  const numbers = new Intl.NumberFormat(language, { minimumFractionDigits: 2 });
  const hours = (minutes: number) => ({ text: numbers.format(inHours(minutes)) });

  function certificateCell({ certificate }: Transcript['entries'][number]): Cell {
    if (!certificate) return { text: '' };
    const { code, status, expiresOn } = certificate;
    const day = expiresOn ? days.format(new Date(expiresOn)) : '';
    return {
      text: text(`transcript.certificates.${status === 'valid' && !day ? 'lasting' : status}`, {
        day,
      }),
      // Isolated, or a code that starts with digits would be turned round on a page that runs from the right.
      note: `\u2066${code}\u2069`,
    };
  }

  const rows = entries.map((entry): Cell[] => [
    {
      text: entry.title,
      isWritten: true,
      note: [
        text(`transcript.sources.${entry.source}`),
        entry.version > 1 && text('transcript.version', { version: entry.version }),
        entry.isCorrected && text('transcript.corrected'),
      ]
        .filter(Boolean)
        .join(' · '),
    },
    { text: days.format(new Date(entry.completedOn)) },
    { text: entry.score === null ? '' : percents.format(entry.score / 100) },
    hours(entry.creditMinutes),
    certificateCell(entry),
  ]);

  return {
    columns: [
      { heading: text('transcript.title'), width: 170 },
      { heading: text('certificate.completedOn'), width: 92 },
      { heading: text('certificate.score'), width: 58, align: 'end' as const },
      { heading: text('transcript.hours'), width: 56, align: 'end' as const },
      { heading: text('transcript.certificate'), width: 134 },
    ],
    rows,
    totals: [
      { text: text('transcript.total', { total: entries.length }) },
      { text: '' },
      { text: '' },
      hours(creditMinutes),
    ],
  };
}
