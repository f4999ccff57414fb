import chardet from 'chardet';
import { Parser } from 'htmlparser2';
import { pictureOfFile, storeFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { decodeAs } from '#platform/outgoing/decode.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { Problem } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { contentLanguages } from '#rules/cards.ts';

const maxBytes = 5_000_000;

/** What a page says of itself: its `meta` values by name, its `title` and its `lang`. The first of each counts. */
function readHead(html: string): Map<string, string> {
  const said = new Map<string, string>();
  const note = (name = '', value = '') => {
    const line = value.replaceAll(/[\s\0]+/g, ' ').trim();
    if (line && !said.has(name.toLowerCase())) said.set(name.toLowerCase(), line);
  };
  let text = '';
  new Parser({
    onopentag(name, attributes) {
      text = '';
      if (name === 'html') note('lang', attributes.lang);
      if (name === 'meta') note(attributes.property ?? attributes.name, attributes.content);
    },
    ontext: (more) => void (text += more),
    onclosetag: (name) => name === 'title' && note('title', text),
  }).end(html);
  return said;
}

function decode(bytes: Buffer, contentType: string): string {
  const declared = /charset=["']?([\w-]+)/i.exec(
    `${contentType} ${bytes.toString('latin1', 0, 2048)}`,
  )?.[1];
  return decodeAs(bytes, declared ?? chardet.detect(bytes.subarray(0, 65_536)) ?? '');
}

/** The picture is copied, so that readers' browsers never call its site. A page is still worth having without it. */
async function copyPicture(ctx: Context, address: URL) {
  try {
    const answer = await fetchOutside(ctx.services.config, address, { maxBytes });
    const content = new Uint8Array(await answer.arrayBuffer());
    const file = await storeFile(ctx, { name: 'cover', content, kinds: ['image'] });
    return await pictureOfFile(ctx, file.id);
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

export async function previewLink(ctx: Context, { url }: { url: string }) {
  const { host, hostname } = new URL(url);
  const answer = await fetchOutside(ctx.services.config, url, {
    maxBytes,
    headers: { accept: 'text/html', 'user-agent': 'Mozilla/5.0 (compatible; link preview)' },
  });
  if (!answer.ok) throw new Problem('linkNotReadable', { host, status: answer.status });

  const type = answer.headers.get('content-type') ?? 'text/html';
  const said = readHead(
    /html/i.test(type) ? decode(Buffer.from(await answer.arrayBuffer()), type) : '',
  );
  const first = (...names: string[]) => names.map((name) => said.get(name)).find(Boolean) ?? '';
  const image = first('og:image', 'twitter:image');
  const imageUrl = image ? URL.parse(image, answer.url) : null;
  const language = first('lang').toLowerCase().split(/[-_]/)[0];
  return {
    title: shorten(first('og:title', 'twitter:title', 'title'), 199),
    summary: shorten(first('og:description', 'description'), 499),
    provider: shorten(first('og:site_name') || hostname.replace(/^www\./, ''), 99),
    language: contentLanguages.find((tag) => tag === language) ?? null,
    cover: imageUrl && (await copyPicture(ctx, imageUrl)),
  };
}
