import type { Cluster } from './shape.ts';

/** A cluster's glyphs as one PDF path, with the box around it. */
export function outlineOf({ font, glyphs }: Cluster) {
  const steps: string[] = [];
  const [xs, ys] = [[0], [0]];
  let pen = { x: 0, y: 0 };

  for (const glyph of glyphs) {
    for (const { type, values } of font.glyphToJson(glyph.id)) {
      const pointAt = (index: number) => ({
        x: glyph.x + (values[index * 2] ?? 0),
        y: glyph.y + (values[index * 2 + 1] ?? 0),
      });
      let points = Array.from({ length: values.length / 2 }, (_, index) => pointAt(index));
      if (type === 'Q') {
        // PDF has only cubic curves.
        const [control, end] = [pointAt(0), pointAt(1)];
        const towards = ({ x, y }: typeof pen) => ({
          x: (x + 2 * control.x) / 3,
          y: (y + 2 * control.y) / 3,
        });
        points = [towards(pen), towards(end), end];
      }
      pen = points.at(-1) ?? pen;
      xs.push(...points.map(({ x }) => x));
      ys.push(...points.map(({ y }) => y));
      const operator = { M: 'm', L: 'l', Z: 'h' }[type] ?? 'c';
      steps.push(
        [...points.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]), operator].join(' '),
      );
    }
  }

  return {
    path: steps.length > 0 ? `${steps.join('\n')}\nf` : '',
    box: [
      Math.floor(Math.min(...xs)),
      Math.floor(Math.min(...ys)),
      Math.ceil(Math.max(...xs)),
      Math.ceil(Math.max(...ys)),
    ],
  };
}
