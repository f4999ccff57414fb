import type { Download } from '#contract/endpoint.ts';
import type { Picture } from '#contract/media.ts';
import { fromMemory } from '#platform/http/from-memory.ts';
import { found } from '#platform/problem.ts';
import { defaultImageCount, defaultImageUrl, fittingWidth } from '#rules/media.ts';
import { blurHashOf, openImage } from './images.ts';

const [width, height] = [1920, 810];
const numbers = Array.from({ length: defaultImageCount }, (_, index) => index + 1);

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Each is given a way to mix a colour near its own hue, and a number that varies its shapes. */
const motifs: ((colour: (shift: number, light: number) => string, seed: number) => string)[] = [
  // Hills
  (colour, seed) =>
    `<circle cx="${300 + ((seed * 410) % 1300)}" cy="230" r="110" fill="${colour(50, 92)}"/>` +
    repeat(5, (row) => {
      const [y, sway] = [330 + row * 95, 150 * Math.sin(seed + row * 2.1)];
      return `<path d="M0 ${y}C500 ${y - sway} 700 ${y + sway} 1100 ${y}S1700 ${y - sway} 1920 ${y - 30}V810H0Z" fill="${colour(-row * 7, 64 - row * 9)}"/>`;
    }),
  // Ripples
  (colour, seed) =>
    repeat(
      9,
      (ring) =>
        `<circle cx="${seed % 8 < 4 ? 1500 : 420}" cy="700" r="${1400 - ring * 150}" fill="${colour(ring * 6, 26 + ring * 7)}"/>`,
    ),
  // Tiles
  (colour, seed) =>
    repeat(24, (tile) => {
      const turn = Math.floor(Math.abs(Math.sin(tile * 12.9 + seed)) * 40);
      return `<g transform="translate(${(tile % 8) * 270} ${Math.floor(tile / 8) * 270}) rotate(${(turn % 4) * 90} 135 135)"><path d="M0 0H270A270 270 0 0 1 0 270Z" fill="${colour((turn % 5) * 12, 34 + (turn % 3) * 14)}"/></g>`;
    }),
  // A trellis, in leaf
  (colour, seed) =>
    repeat(
      18,
      (bar) =>
        `<path d="M${bar * 180 - 900} 0l810 810M${bar * 180} 0l-810 810" stroke="${colour(0, 90)}" stroke-width="12"/>`,
    ) +
    repeat(
      26,
      (leaf) =>
        `<path transform="translate(${((leaf * 7 + seed) % 11) * 180 + (leaf % 2) * 90} ${90 * ((leaf % 2) + 2 * (leaf % 5))}) rotate(${leaf * 77})" d="M0 0Q70 -60 150 0Q70 60 0 0Z" fill="${colour((leaf % 3) * 14, 30 + (leaf % 4) * 7)}"/>`,
    ),
];

function drawing(number: number): Buffer {
  const colour = (shift: number, light: number) =>
    `hsl(${Math.round(number * 137.5 + 30 + shift) % 360},52%,${light}%)`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
      `<linearGradient id="sky" x2="1" y2="1"><stop stop-color="${colour(0, 70)}"/><stop offset="1" stop-color="${colour(40, 84)}"/></linearGradient>` +
      `<rect width="100%" height="100%" fill="url(#sky)"/>${motifs[(number - 1) % motifs.length]?.(colour, number)}</svg>`,
  );
}

const rendered = new Map<string, Buffer>();

async function renderDefaultImage(number: number, wanted = width): Promise<Buffer> {
  const name = `${number}-${fittingWidth(wanted)}`;
  const bytes =
    rendered.get(name) ??
    (await (
      await openImage(drawing(number))
    )
      .resize(fittingWidth(wanted))
      .webp({ quality: 88 })
      .toBuffer());
  rendered.set(name, bytes);
  return bytes;
}

export const listDefaultImages = async () => ({ image_links: numbers.map(defaultImageUrl) });

export async function downloadDefaultImage(number: number, wanted = width): Promise<Download> {
  return {
    ...fromMemory(await renderDefaultImage(number, wanted)),
    fileName: `default-${number}.webp`,
    contentType: 'image/webp',
    isInline: true,
    version: `default-${number}-${fittingWidth(wanted)}`,
    cacheControl: 'public, max-age=86400',
  };
}

export async function findDefaultPicture(url: string): Promise<Picture> {
  const number = found(
    numbers.find((each) => defaultImageUrl(each) === url),
    'pictureInvalid',
  );
  const blurHash = await blurHashOf(await renderDefaultImage(number, 160));
  return { source: 'library', fileId: null, url, alt: '', blurHash, credit: null };
}
