import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { toWebVtt } from './captions.ts';

const said = 'Voilà, c’est déjà l’été à Genève, où les élèves préfèrent être.';
const subRip = `1\r\n00:00:01,000 --> 00:00:02,500\r\n${said}\r\n\r\n`;

test.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'])(
  'SRT in %s becomes WebVTT',
  (encoding) => {
    expect(toWebVtt(iconv.encode(subRip, encoding, { addBOM: true }))).toBe(
      `WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n${said}\n`,
    );
  },
);

test('untidy cues are mended, and those that cannot be shown are dropped', () => {
  const untidy = [
    '0:00:05,5-->0:00:06,25 X1:10 align:start',
    String.raw`{\an8}<font color="red"><I>Tom</I></font> & <script>Jerry --> 1 < 2`,
    '7',
    '00:01.000 --> 00:02.000',
    '<v Ada>First &amp; foremost',
    '',
    'NOTE not a cue',
    '',
    '00:09.000 --> 00:08.000',
    'Backwards',
  ];
  expect(toWebVtt(Buffer.from(untidy.join('\n')))?.split('\n')).toEqual([
    'WEBVTT',
    '',
    '00:00:01.000 --> 00:00:02.000',
    '<v Ada>First &amp; foremost',
    '',
    '00:00:05.500 --> 00:00:06.250 align:start',
    '<i>Tom</i> &amp; &lt;script>Jerry --&gt; 1 &lt; 2',
    '',
  ]);
  expect(toWebVtt(Buffer.from('WEBVTT\n'))).toBeUndefined();
});
