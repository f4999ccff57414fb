import type { Pdf } from './document.ts';
import type { TextBlock, TextStyle } from './set-text.ts';

export const inks = { text: '#1b2326', muted: '#59666b', rule: '#cfd6d9' };

export type Alignment = 'start' | 'center' | 'end';
export type Lettering = TextStyle & { colour?: string; align?: Alignment };

/** Draws at distances from the side where reading starts, so that one layout serves both directions. */
export function fromReadingSide(pdf: Pdf, direction: 'ltr' | 'rtl') {
  const isMirrored = direction === 'rtl';
  const sides = isMirrored
    ? ({ start: 'right', center: 'center', end: 'left' } as const)
    : ({ start: 'left', center: 'center', end: 'right' } as const);
  const leftOf = (x: number, width: number) => (isMirrored ? pdf.width - x - width : x);

  /** Returns where the text ends. */
  function place(
    block: TextBlock,
    x: number,
    y: number,
    { colour = inks.text, align = 'start' }: Partial<Lettering>,
  ) {
    pdf.write(block, { x: leftOf(x, block.width), y, colour, align: sides[align] });
    return y + block.height;
  }

  return {
    leftOf,
    place,
    put: async (text: string, x: number, y: number, lettering: Lettering) =>
      place(await pdf.set(text, lettering), x, y, lettering),
    rule: (x: number, y: number, width: number, colour = inks.rule) =>
      void pdf.page.rect(leftOf(x, width), y, width, 0.6).fill(colour),
    picture: (png: Uint8Array, x: number, y: number, width: number, height: number) =>
      void pdf.page.image(Buffer.from(png), leftOf(x, width), y, {
        fit: [width, height],
        valign: 'center',
        ...(isMirrored && { align: 'right' }),
      }),
  };
}
