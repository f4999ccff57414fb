import type { Translator } from '../translate.ts';
import type { Pdf } from './document.ts';
import { fromReadingSide, inks } from './side.ts';

export const margin = 48;

/** The top of a document about one person. */
interface Head {
  organisation: string;
  logo: Parameters<ReturnType<typeof fromReadingSide>['picture']>[0] | null | undefined;
  colour: string;
  direction: Translator['direction'];
  heading: string;
  name: string;
  /** Under the name. Empty ones are passed over. */
  details: (string | null)[];
  notes: string[];
}

/** Returns where the rest can start. */
export async function drawHead(pdf: Pdf, { logo, colour, direction, ...head }: Head) {
  const { put, picture } = fromReadingSide(pdf, direction);
  const width = pdf.width - 2 * margin;
  const quiet = { width, colour: inks.muted };
  pdf.page.rect(0, 0, pdf.width, 8).fill(colour);

  let y = margin;
  if (logo) {
    picture(logo, margin, y - 6, 150, 30);
    y += 28;
  }
  y = await put(head.organisation, margin, y, { width, size: logo ? 9 : 13, weight: 600 });
  y = await put(head.heading, margin, y + 22, { width, size: 12, weight: 600, colour, direction });
  y = await put(head.name, margin, y, { width, size: 24, weight: 600, height: 68 });

  for (const detail of head.details)
    if (detail) y = await put(detail, margin, y, { ...quiet, size: 9.5 });
  y += 10;
  for (const note of head.notes) y = await put(note, margin, y, { ...quiet, size: 8, direction });
  return y + 14;
}

/** Last, since each names the number of pages. A page that is passed on alone still says whose it is. */
export async function drawFeet(pdf: Pdf, title: string, { text, direction }: Translator) {
  const { put } = fromReadingSide(pdf, direction);
  const { count: pages } = pdf.page.bufferedPageRange();
  const style = { size: 8, height: 12, colour: inks.muted, direction };
  const y = pdf.height - 36;
  for (let page = 1; page <= pages; page++) {
    pdf.page.switchToPage(page - 1);
    await put(title, margin, y, { ...style, width: 380 });
    await put(text('transcript.page', { page, pages }), pdf.width - margin - 100, y, {
      ...style,
      width: 100,
      align: 'end',
    });
  }
}
