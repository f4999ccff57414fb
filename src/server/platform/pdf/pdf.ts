import { createHash } from 'node:crypto';
import type { Download } from '#contract/endpoint.ts';
import { fromMemory } from '../http/from-memory.ts';
import type { Pdf, PdfOptions } from './document.ts';

export type { Pdf } from './document.ts';

/** The only way in, so that a server which prints nothing never loads the shaper or the fonts. */
export async function makePdf(
  options: PdfOptions,
  draw: (pdf: Pdf) => Promise<void>,
): Promise<Buffer> {
  const { createDocument } = await import('./document.ts');
  const pdf = createDocument(options);
  await draw(pdf);
  return pdf.finish();
}

export function pdfDownload(name: string, bytes: Buffer, { isInline = false } = {}): Download {
  return {
    fileName: `${Array.from(name.replaceAll(/[\p{Cc}\p{Bidi_Control}\\/:*?"<>|]/gu, ''))
      .slice(0, 80)
      .join('')}.pdf`,
    contentType: 'application/pdf',
    isInline,
    version: createHash('sha256').update(bytes).digest('base64url'),
    cacheControl: 'no-store',
    ...fromMemory(bytes),
  };
}
