import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/passports.ts';
import { findPresentDesign } from '#modules/certificates/api.ts';
import { translatorFor } from '#modules/languages/api.ts';
import { readerColumns } from '#modules/notifications/api.ts';
import { today } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { drawFeet, drawHead, margin } from '#platform/pdf/letterhead.ts';
import { makePdf, pdfDownload } from '#platform/pdf/pdf.ts';
import { drawTable } from '#platform/pdf/table.ts';
import { shadesOf } from '#rules/shades.ts';
import { findPassportTables } from './passport-tables.ts';

export async function downloadPassport(
  ctx: UserContext,
  { goals }: CheckedInput<typeof contract.downloadPassport>,
) {
  const { name, jobTitle, language, timeZone } = await ctx.db
    .selectFrom('people as person')
    .select(await readerColumns(ctx))
    .select(['person.name', 'person.jobTitle'])
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const words = await translatorFor(ctx, { language, timeZone });
  const design = await findPresentDesign(ctx);
  const hasGoals = goals === 'include';
  const { tables, sources } = await findPassportTables(ctx, words, { timeZone, hasGoals });
  const title = words.text('passport.name', { name });
  const notes = [
    words.text('passport.made', { day: today(ctx.clock, timeZone) }),
    ...[...sources].map((source) => words.text(`passport.credits.${source}`)),
  ].filter(Boolean);

  const about = { title, language, author: design.organisation, createdAt: ctx.clock.now() };
  const bytes = await makePdf({ ...about, layout: 'portrait' }, async (pdf) => {
    const { direction } = words;
    const colour = shadesOf(design.colour)[7];
    const heading = words.text('passport.heading');
    let top = await drawHead(pdf, {
      ...design,
      colour,
      direction,
      heading,
      name,
      notes,
      details: [jobTitle],
    });
    for (const table of tables)
      top = (await drawTable(pdf, { ...table, direction, top, margin, colour })) + 20;
    await drawFeet(pdf, title, words);
  });
  return pdfDownload(title, bytes);
}
