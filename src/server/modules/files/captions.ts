import { detect } from 'chardet';
import iconv from 'iconv-lite';

export const isUtf16 = (bytes: Buffer) => ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));

/** Subtitle editors still save in their machine's own encoding. */
export function decodeText(bytes: Buffer): string {
  if (isUtf16(bytes)) return iconv.decode(bytes, 'utf-16');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const guess = detect(bytes.subarray(0, 65_536)) ?? '';
    // In these, bytes that Windows uses for quotation marks would become control characters.
    const isUsable = iconv.encodingExists(guess) && !/^(utf|iso-8859-1$)/i.test(guess);
    return iconv.decode(bytes, isUsable ? guess : 'windows-1252');
  }
}

const time = String.raw`(?:(\d{1,3}):)?([0-5]?\d):([0-5]?\d)(?:[.,](\d{1,3}))?`;
const timing = new RegExp(String.raw`^[ \t]*${time}[ \t]*-->[ \t]*${time}(.*)$`);
const cueSetting = /^(vertical|line|position|size|align):[\w%.,-]+$/;

export const startsAsSubRip = (text: string) =>
  text
    .trimStart()
    .split(/[\r\n]+/, 2)
    .some((line) => timing.test(line));

function timestamp([hours = '', minutes = '', seconds = '', fraction = '']: (
  | string
  | undefined
)[]) {
  const clock = [hours, minutes, seconds].map((part) => part.padStart(2, '0')).join(':');
  return `${clock}.${fraction.padEnd(3, '0')}`;
}

/** Keeps the tags that WebVTT has, drops SubRip's own, and makes all other markup plain text. */
const cueText = (line: string) =>
  line
    .replaceAll(/<\/?font\b[^<>]*>|\{\\[^{}]*\}/gi, '')
    .replaceAll(/&(?!#?\w+;)/g, '&amp;')
    .replaceAll(/<\/?[biu]>/gi, (tag) => tag.toLowerCase())
    .replaceAll(/<(?!\/?(?:[bciuv]|ruby|rt|lang)(?:[. ][^<>]*)?>|[\d:]+\.\d{3}>)/g, '&lt;')
    .replaceAll('-->', '--&gt;')
    .trim();

/** The cues of a WebVTT or SRT file as valid WebVTT, or undefined if it has none. */
export function toWebVtt(bytes: Buffer): string | undefined {
  const cues: { start: string; timing: string; lines: string[] }[] = [];
  let open: string[] | undefined;

  for (const line of decodeText(bytes).split(/\r{0,2}\n|\r/)) {
    const match = timing.exec(line);
    if (match) {
      // With no blank line between two cues, the second one's number was taken for text.
      if (/^\d+$/.test(open?.at(-1) ?? '')) open?.pop();
      const [start, end] = [timestamp(match.slice(1, 5)), timestamp(match.slice(5, 9))];
      const settings = (match[9] ?? '').split(/\s+/).filter((word) => cueSetting.test(word));
      open = [];
      if (end > start)
        cues.push({ start, timing: [start, '-->', end, ...settings].join(' '), lines: open });
    } else if (line.trim() === '') open = undefined;
    else if (cueText(line) !== '') open?.push(cueText(line));
  }

  const blocks = cues
    .filter(({ lines }) => lines.length > 0)
    .toSorted((a, b) => a.start.localeCompare(b.start))
    .map((cue) => [cue.timing, ...cue.lines].join('\n'));
  return blocks.length > 0 ? `WEBVTT\n\n${blocks.join('\n\n')}\n` : undefined;
}
