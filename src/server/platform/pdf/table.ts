import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Pdf } from './document.ts';
import type { TextBlock } from './set-text.ts';
import { fromReadingSide, inks, type Alignment, type Lettering } from './side.ts';

export interface Cell {
  /** Each item of a list starts a line. */
  text: string | string[];
  /** In smaller type, underneath. */
  note?: string;
  /** It is someone's own words, whose first letter decides their direction. */
  isWritten?: boolean;
}

interface Table {
  direction: 'ltr' | 'rtl';
  columns: { heading: string; width: number; align?: Alignment }[];
  rows: Cell[][];
  totals?: Cell[];
  /** Where it starts on the present page. */
  top: number;
  /** Kept free on every side of a page. */
  margin: number;
  colour: string;
}

const [padding, gutter] = [6, 12];

/** Draws a table over as many pages as it needs, with its headings on each. No row is split, and neither headings nor totals stand alone. Returns where it ends. */
export async function drawTable(
  pdf: Pdf,
  { direction, columns, rows, totals, top, margin, colour }: Table,
) {
  const { place, rule } = fromReadingSide(pdf, direction);

  // Days, types and scores come again and again.
  const known = new LRUCache<string, TextBlock>({ max: 200 });
  async function set(text: string, lettering: Lettering) {
    const key = [
      lettering.size,
      lettering.width,
      lettering.weight,
      lettering.direction,
      text,
    ].join();
    const block = known.get(key) ?? (await pdf.set(text, lettering));
    known.set(key, block);
    return block;
  }

  async function setRow(cells: Cell[], style: Partial<Lettering> = {}) {
    const parts = [];
    let x = margin;
    for (const [index, { width, align }] of columns.entries()) {
      const { text = '', note, isWritten } = cells[index] ?? {};
      const own = { size: 9, width: width - gutter, direction, align, ...style };
      const small = { ...own, size: 7.5, colour: inks.muted };
      let y = padding;
      for (const line of [text].flat()) {
        const block = await set(line, isWritten ? { ...own, direction: undefined } : own);
        parts.push({ block, x, y, lettering: own });
        y += block.height;
      }
      if (note) parts.push({ block: await set(note, small), x, y, lettering: small });
      x += width;
    }
    return { parts, height: Math.max(...parts.map(({ block, y }) => y + block.height)) + padding };
  }

  let y = top;
  function draw({ parts, height }: Awaited<ReturnType<typeof setRow>>, ruleColour?: string) {
    for (const part of parts) place(part.block, part.x, y + part.y, part.lettering);
    y += height;
    rule(margin, y, pdf.width - 2 * margin, ruleColour);
  }

  const headings = await setRow(
    columns.map(({ heading }) => ({ text: heading })),
    { size: 8, weight: 600, colour },
  );
  const last = totals && (await setRow(totals, { weight: 600 }));
  if (rows.length === 0) draw(headings, colour);
  for (const [index, cells] of rows.entries()) {
    const row = await setRow(cells);
    const before = index === 0 ? headings.height : 0;
    const after = last && index === rows.length - 1 ? last.height : 0;
    const isPageFull = y + before + row.height + after > pdf.height - margin;
    if (isPageFull) {
      // Other requests get their turn between the pages of a long table.
      await setImmediate();
      pdf.page.addPage();
      y = margin;
    }
    if (isPageFull || index === 0) draw(headings, colour);
    draw(row);
  }
  if (last) draw(last, colour);
  return y;
}
