import { buffer } from 'node:stream/consumers';
import PdfKit from 'pdfkit';
import { encode } from 'uqr';
import { embedGlyphs } from './embed-glyphs.ts';
import { setText, type TextBlock } from './set-text.ts';

export interface PdfOptions {
  title: string;
  author: string;
  language: string;
  layout: 'portrait' | 'landscape';
  createdAt: Date;
}

export interface Placing {
  /** The top left corner of the block's width. */
  x: number;
  y: number;
  align: 'left' | 'center' | 'right';
  colour: string;
}

/** An A4 document with one page. Draw shapes and pictures on `page`, and all text with `set` and `write`. */
export function createDocument({ title, author, language, layout, createdAt }: PdfOptions) {
  const page = new PdfKit({
    size: 'A4',
    layout,
    margin: 0,
    lang: language,
    displayTitle: true,
    bufferPages: true,
    pdfVersion: '1.7',
    info: { Title: title, Author: author, CreationDate: createdAt },
  });
  const glyphs = embedGlyphs(page);

  return {
    page,
    width: page.page.width,
    height: page.page.height,
    set: setText,

    write({ lines, size, width, lineHeight }: TextBlock, { x, y, align, colour }: Placing): void {
      page.fillColor(colour);
      for (const [index, line] of lines.entries()) {
        const left = x + (width - line.width) * { left: 0, center: 0.5, right: 1 }[align];
        const baseline = y + (index + 0.5) * lineHeight + 0.36 * size;
        const shown: { fontName: string; hex: string }[] = [];
        for (const { fontName, reference, hex } of line.clusters.flatMap((cluster) =>
          glyphs.codesOf(cluster),
        )) {
          Object.assign(page.page.fonts, { [fontName]: reference });
          const last = shown.at(-1);
          if (last?.fontName === fontName) last.hex += hex;
          else shown.push({ fontName, hex });
        }
        const steps = shown.map(({ fontName, hex }) => `/${fontName} ${size} Tf <${hex}> Tj`);
        // PDFKit turns the page upside down, and text must be turned back.
        page.addContent(
          `BT 1 0 0 -1 ${left.toFixed(2)} ${baseline.toFixed(2)} Tm ${steps.join(' ')} ET`,
        );
      }
    },

    /** Leave a light margin around it. */
    qrCode(text: string, x: number, y: number, side: number): void {
      const { data, size } = encode(text, { ecc: 'M', border: 0 });
      page
        .save()
        .translate(x, y)
        .scale(side / size);
      for (const [row, modules] of data.entries())
        for (const [column, isDark] of modules.entries()) if (isDark) page.rect(column, row, 1, 1);
      page.fill('#000000').restore();
    },

    finish(): Promise<Buffer> {
      glyphs.write();
      page.end();
      return buffer(page);
    },
  };
}

export type Pdf = ReturnType<typeof createDocument>;
