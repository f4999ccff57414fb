import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { Problem } from '../problem.ts';
import type { ByteSource } from '../zip.ts';

const byteOrderMarks = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

/** In order of preference, with the letters that the languages written in each really use. */
const western = 'àáâãäåæçèéêëìíîïñòóôõöøùúûüýßœšž';
const latinEncodings = [
  ['windows-1252', western],
  ['windows-1250', 'áäéíóôöúüýčďěĺľňřšťůžąćęłńśźżőűăâîşţđ'],
  ['windows-1254', 'çğıöşüâîûİ'],
  ['macintosh', western],
  ['cp850', western],
] as const;

const sampleBytes = 64 * 1024;
const lineFeed = 0x0a;

/** The encoding of a text file. Only UTF-8 and a byte-order mark are certain: anything else is a guess. */
export async function detectEncoding(
  source: ByteSource,
  head: Buffer,
): Promise<{ encoding: string; isGuess: boolean }> {
  const wide = wideEncoding(head);
  if (wide) return { encoding: wide, isGuess: false };

  const { sample, firstBadLine, badLines, goodLines } = await findInvalidUtf8(source);
  if (badLines === 0) return { encoding: 'utf-8', isGuess: false };
  // Legacy text is hardly ever valid UTF-8 by chance, so this is UTF-8 with something else pasted in.
  if (goodLines >= badLines)
    throw new Problem('encodingMismatch', { line: firstBadLine, encoding: 'UTF-8' });
  return { encoding: guessLegacyEncoding(sample), isGuess: true };
}

export function wideEncoding(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 4);
  const marked = byteOrderMarks.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];

  // With no mark, UTF-16 shows as a zero in every other byte of the column names.
  const pairs = Math.min(Math.floor(head.length / 2), 100);
  const zeros = (offset: number) =>
    Array.from({ length: pairs }, (_, pair) => head[pair * 2 + offset]).filter((byte) => byte === 0)
      .length;
  if (zeros(1) > pairs / 2 && zeros(0) < pairs / 10) return 'utf-16le';
  if (zeros(0) > pairs / 2 && zeros(1) < pairs / 10) return 'utf-16be';
  return undefined;
}

/** Reads the whole file, since its one accented name may be in the last row. */
async function findInvalidUtf8(source: ByteSource) {
  const result = { sample: Buffer.alloc(0), firstBadLine: 0, badLines: 0, goodLines: 0 };
  let number = 0;
  let rest: Buffer = Buffer.alloc(0);

  function check(line: Buffer) {
    number += 1;
    if (isUtf8(line)) {
      if (line.some((byte) => byte > 127)) result.goodLines += 1;
      return;
    }
    result.firstBadLine ||= number;
    result.badLines += 1;
    if (result.sample.length < sampleBytes)
      result.sample = Buffer.concat([result.sample, line, Buffer.of(lineFeed)]);
  }

  for await (const chunk of source.read()) {
    rest = Buffer.concat([rest, chunk]);
    // A carriage return ends the line only in a file that has no line feeds.
    const ending = rest.includes(lineFeed) ? lineFeed : 0x0d;
    for (let end = rest.indexOf(ending); end >= 0; end = rest.indexOf(ending)) {
      check(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
    }
    if (rest.length > 32 * sampleBytes) throw new Problem('fileNotTable');
  }
  check(rest);
  return result;
}

/**
 * chardet judges by the letter patterns of running prose, and a table has little of that. It is shown
 * only the cells that are not ASCII, and only when they are not Latin words with an accent here and there.
 */
function guessLegacyEncoding(sample: Buffer): string {
  const cells = sample
    .toString('latin1')
    .split(/[,;\t"\r\n]/)
    .filter((cell) => /[\x80-\xFF]/.test(cell));
  const text = cells.join(' ');
  const bytes = Buffer.from(text, 'latin1');
  const highShare =
    text.replaceAll(/[^\x80-\xFF]/g, '').length / text.replaceAll(/[^a-z\x80-\xFF]/gi, '').length;

  const [best = { encoding: 'windows-1252', faults: 0 }] = latinEncodings
    .map(([encoding, letters]) => ({
      encoding,
      faults: countOddities(iconv.decode(bytes, encoding), letters),
    }))
    .toSorted((a, b) => a.faults - b.faults);
  if (highShare < 0.4 || (best.faults === 0 && highShare < 0.7)) return best.encoding;

  const repeated = Buffer.from(`${text} `.repeat(Math.ceil(2000 / text.length)), 'latin1');
  const detected = analyse(repeated).find(
    ({ name, confidence }) =>
      confidence > 10 &&
      !/^(UTF|ISO-8859-[129]$|windows-125[024]|ASCII)/.test(name) &&
      iconv.encodingExists(name) &&
      (name !== 'EUC-KR' || isMostlyHangul(iconv.decode(bytes, name))),
  );
  return detected?.name.toLowerCase() ?? 'windows-1251';
}

/** Chinese is valid Korean byte for byte, but read that way it mixes in far more Hanja than Korean tables do. */
function isMostlyHangul(text: string): boolean {
  const wide = text.replaceAll(/\p{ASCII}/gu, '');
  return wide.replaceAll(/\p{sc=Hangul}/gu, '').length <= wide.length / 10;
}

/** Signs of the wrong encoding: letters foreign to it, symbols inside words, and capitals after small letters. */
function countOddities(text: string, letters: string): number {
  const isUsual = (character: string) =>
    letters.includes(character) || letters.includes(character.toLowerCase());
  const foreignLetters = (text.match(/[\p{L}--\p{ASCII}]/gv) ?? []).filter(
    (letter) => !isUsual(letter),
  );
  const misplaced =
    text.match(
      /\uFFFD|[^\p{ASCII}\p{L}’–—\u00A0](?=\p{L})|(?<=\p{L})[^\p{ASCII}\p{L}’–—”»®™…\u00A0]|\p{Ll}[\p{Lu}--\p{ASCII}]|\p{Lu}[\p{Lu}--\p{ASCII}]\p{Ll}|(?<!\p{L})[’–—]\p{Ll}/gv,
    ) ?? [];
  return foreignLetters.length + misplaced.length;
}
