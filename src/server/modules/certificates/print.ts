import type * as contract from '#contract/certificates.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findEditableCard, findSavedFields } from '#modules/content/api.ts';
import { translatorFor } from '#modules/languages/api.ts';
import { readerColumns } from '#modules/notifications/api.ts';
import { today } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { makePdf, pdfDownload } from '#platform/pdf/pdf.ts';
import { found } from '#platform/problem.ts';
import { codeFrom, codeLength } from '#rules/certificate-codes.ts';
import { creditOf } from '#rules/credits.ts';
import { addMonths } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { findPresentDesign } from './design.ts';
import { drawCertificate, type Sheet } from './draw-certificate.ts';
import { hasCode, isReadable, selectPrinted } from './read-certificates.ts';

async function print(ctx: Context, sheet: Omit<Sheet, 'address'>, language: string) {
  const words = await translatorFor(ctx, { language, timeZone: sheet.timeZone });
  const address = ownUrl(ctx, paths.verify(sheet.code));
  const title = words.text('certificate.name', { title: sheet.title });
  const bytes = await makePdf(
    // Not the present time, so that the same certificate is the same file.
    {
      title,
      language,
      author: sheet.organisation,
      layout: 'landscape',
      createdAt: new Date(sheet.issuedOn),
    },
    (pdf) => drawCertificate(pdf, { ...sheet, address }, words),
  );
  return pdfDownload(title, bytes, { isInline: sheet.status === 'specimen' });
}

export async function downloadCertificate(ctx: UserContext, { code }: { code: string }) {
  const [language] = await readerColumns(ctx);
  const query = selectPrinted(ctx)
    .select([
      language,
      'design.colour',
      'design.logo',
      'names.signatoryName',
      'names.signatoryTitle',
    ])
    .where(hasCode(code))
    .where(isReadable(ctx));
  const certificate = found(await query.executeTakeFirst(), 'certificateNotFound');
  return print(ctx, certificate, certificate.language);
}

/** In the editor's own name, as if they had completed the draft today. */
export async function previewCertificate(
  ctx: UserContext,
  { id, validMonths, ...signatory }: CheckedInput<typeof contract.previewCertificate>,
) {
  const card = await findEditableCard(ctx, id);
  const draft = found(await findSavedFields(ctx, id));
  const { name, language, timeZone } = await ctx.db
    .selectFrom('people as person')
    .select(['name', ...(await readerColumns(ctx))])
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const day = today(ctx.clock, timeZone);

  const sheet = {
    ...(await findPresentDesign(ctx)),
    ...signatory,
    status: 'specimen' as const,
    code: codeFrom(new Uint8Array(codeLength)),
    holder: name,
    title: draft.title,
    score: null,
    creditMinutes: creditOf({
      ...card,
      durationMinutes: draft.durationMinutes ?? card.durationMinutes,
      terms: draft,
    }),
    timeZone,
    completedOn: day,
    issuedOn: day,
    expiresOn: validMonths ? addMonths(day, validMonths) : null,
  };
  return print(ctx, sheet, language);
}
