import type { Font } from 'harfbuzzjs';
import { unitsPerEm } from './fonts.ts';
import { outlineOf } from './outline.ts';
import type { Cluster } from './shape.ts';

/** One code of a font in the document: the character that is copied, and what is drawn for it. */
interface Entry {
  character: string;
  advance: number;
  drawn?: Cluster;
}

export interface Code {
  fontName: string;
  reference: PDFKit.PDFKitReference;
  hex: string;
}

/** A font of this kind has one-byte codes. */
const codesInFont = 256;
const hexOf = (number: number, digits: number) => number.toString(16).padStart(digits, '0');
const isMark = (character: string) => /\p{Mn}/u.test(character);

/**
 * One entry for each character, from the left, which is the order that viewers expect and reverse. The first draws
 * the whole cluster, and they share its width. So text is copied as it was written, however shaping moved its glyphs.
 */
function entriesOf(cluster: Cluster): Entry[] {
  const characters = Array.from(cluster.text.replaceAll(/\p{Bidi_Control}/gu, ''));
  if (cluster.level % 2 === 1) characters.reverse();
  const spacing = characters.filter((character) => !isMark(character)).length;
  return characters.map((character, index) => ({
    character,
    advance: Math.round(
      spacing === 0
        ? cluster.advance / characters.length
        : isMark(character)
          ? 0
          : cluster.advance / spacing,
    ),
    drawn: index === 0 ? cluster : undefined,
  }));
}

function toUnicode(entries: Entry[]): string {
  const pairs = entries.map(
    ({ character }, code) =>
      `<${hexOf(code, 2)}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
  );
  const sections = [];
  for (let from = 0; from < pairs.length; from += 100) {
    const section = pairs.slice(from, from + 100);
    sections.push(`${section.length} beginbfchar`, ...section, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    ...sections,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

function writeFont(
  document: PDFKit.PDFDocument,
  reference: PDFKit.PDFKitReference,
  entries: Entry[],
) {
  function stream(content: string) {
    const object = document.ref({});
    object.end(content);
    return object;
  }
  const drawings = entries.map(({ advance, drawn }, code) => {
    const { path, box } = drawn ? outlineOf(drawn) : { path: '', box: [0, 0, 0, 0] };
    return {
      name: `g${code}`,
      box,
      procedure: stream(`${advance} 0 ${box.join(' ')} d1\n${path}`),
    };
  });
  const edges = (side: number) => drawings.map(({ box }) => box[side] ?? 0);

  Object.assign(reference.data, {
    Type: 'Font',
    Subtype: 'Type3',
    FontMatrix: [1 / unitsPerEm, 0, 0, 1 / unitsPerEm, 0, 0],
    FontBBox: [
      Math.min(...edges(0)),
      Math.min(...edges(1)),
      Math.max(...edges(2)),
      Math.max(...edges(3)),
    ],
    FirstChar: 0,
    LastChar: entries.length - 1,
    Widths: entries.map(({ advance }) => advance),
    Encoding: { Type: 'Encoding', Differences: [0, ...drawings.map(({ name }) => name)] },
    CharProcs: Object.fromEntries(drawings.map(({ name, procedure }) => [name, procedure])),
    ToUnicode: stream(toUnicode(entries)),
    Resources: {},
  });
  reference.end(undefined);
}

/** Gathers the clusters that a document uses into Type 3 fonts, each cluster once. */
export function embedGlyphs(document: PDFKit.PDFDocument) {
  const embedded: { reference: PDFKit.PDFKitReference; entries: Entry[] }[] = [];
  const known = new Map<Font, Map<string, Code[]>>();

  function add(entry: Entry): Code {
    let last = embedded.at(-1);
    if (!last || last.entries.length === codesInFont) {
      last = { reference: document.ref({}), entries: [] };
      embedded.push(last);
    }
    const hex = hexOf(last.entries.push(entry) - 1, 2);
    return { fontName: `Text${embedded.length}`, reference: last.reference, hex };
  }

  return {
    codesOf(cluster: Cluster): Code[] {
      const ofFont = known.get(cluster.font) ?? new Map<string, Code[]>();
      let key = `${cluster.text} ${cluster.level % 2} ${cluster.advance}`;
      for (const { id, x, y } of cluster.glyphs) key += ` ${id},${x},${y}`;
      const codes = ofFont.get(key) ?? entriesOf(cluster).map(add);
      known.set(cluster.font, ofFont.set(key, codes));
      return codes;
    },

    write() {
      for (const { reference, entries } of embedded) writeFont(document, reference, entries);
    },
  };
}
