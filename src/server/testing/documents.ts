import { buffer } from 'node:stream/consumers';
import PdfKit from 'pdfkit';
import { zipOf } from './small-esco.ts';

/** A PDF with one page for each text. */
export function pdfOf(pages: string[], options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const document = new PdfKit({ ...options, autoFirstPage: false });
  for (const text of pages) document.addPage().text(text);
  document.end();
  return buffer(document);
}

export const wordPart = (xml: string) =>
  `<?xml version="1.0" encoding="UTF-8"?><w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"><w:body>${xml}</w:body></w:document>`;

export const wordParagraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

export const docxOf = (xml: string, otherParts: Record<string, string> = {}) =>
  Buffer.from(zipOf({ 'word/document.xml': wordPart(xml), ...otherParts }));
