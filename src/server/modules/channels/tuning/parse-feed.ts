import { Readable } from 'node:stream';
import { decodeAs } from '#platform/outgoing/decode.ts';
import { Problem } from '#platform/problem.ts';
import { plainText, shorten } from '#platform/rich-text.ts';
import { wideEncoding } from '#platform/tabular/encoding.ts';
import { readXml } from '#platform/xml.ts';

export interface FeedItem {
  guid: string;
  url: string;
  title: string;
  summary: string;
}

export interface Feed {
  title: string;
  /** Newest first. */
  items: FeedItem[];
  /** How many had no web address, or no words. */
  skipped: number;
}

interface Element {
  name: string;
  /** Another prefix than its parent's marks an extension, such as `media:title`. */
  prefix: string;
  attributes: Record<string, string | undefined>;
  /** What its relative addresses start from. */
  base: string;
  text: string;
  children: Element[];
}

/** Deeper elements than the fields of an item give only their text. */
const fieldDepth = { rss: 4, feed: 3, RDF: 3 };
const isFeedRoot = (name: string): name is keyof typeof fieldDepth =>
  Object.hasOwn(fieldDepth, name);

function decode(bytes: Buffer, contentType: string): string {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200));
  const sent = /charset=["']?([\w-]+)/i.exec(contentType);
  const named = declared?.[1] ?? sent?.[1] ?? 'utf8';
  return decodeAs(bytes, wideEncoding(bytes) ?? named).trimStart();
}

async function readTree(xml: string, address: string): Promise<Element> {
  const bytes = Buffer.from(xml);
  const open: Element[] = [];
  let root: Element | undefined;
  let depth = 0;
  let deepest = 0;
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };

  try {
    await readXml(
      { size: bytes.length, read: () => Readable.from([bytes]) },
      {
        open(name, attributes, prefix) {
          if (depth++ === 0) {
            if (!isFeedRoot(name)) throw new Problem('rssNotAFeed');
            deepest = fieldDepth[name];
          }
          if (depth > deepest) return;
          const parent = open.at(-1);
          const outer = parent?.base ?? address;
          const base = URL.parse(attributes['xml:base'] ?? '', outer)?.href ?? outer;
          const element = { name, prefix, attributes, base, text: '', children: [] };
          parent?.children.push(element);
          open.push(element);
          root ??= element;
        },
        text: addText,
        close(name) {
          if (depth-- <= deepest) open.pop();
          else if (/^(p|div|br|li|h\d)$/.test(name)) addText(' ');
        },
      },
    );
  } catch (error) {
    if (root && error instanceof Problem) throw new Problem('rssDamaged', error.params);
    if (!(error instanceof Problem)) throw error;
  }
  if (!root) throw new Problem('rssNotAFeed');
  return root;
}

const fieldsOf = (parent: Element, name: string) =>
  parent.children.filter((child) => child.name === name && child.prefix === parent.prefix);

const oneLine = (text: string) => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();

/** Atom says which texts are HTML. In RSS a description is, and a title only if it looks it. */
function wordsOf(element: Element | undefined, isAtom: boolean): string {
  if (!element) return '';
  const { name, attributes, text } = element;
  const isHtml = isAtom
    ? /^(text\/)?html$/.test(attributes.type ?? '')
    : name !== 'title' || /<\/\w+>|&#?\w+;/.test(text);
  return oneLine(isHtml ? plainText(text.slice(0, 20_000)) : text);
}

/** Without the parameters that only say where a reader came from. */
function webAddress(given: string | undefined, base: string): string | undefined {
  const url = given?.trim() ? URL.parse(given.trim(), base) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  for (const key of new Set(url.searchParams.keys()))
    if (key.startsWith('utm_')) url.searchParams.delete(key);
  return url.href.length <= 2000 ? url.href : undefined;
}

function readItem(item: Element, isAtom: boolean) {
  const first = (...names: string[]) =>
    names.flatMap((name) => fieldsOf(item, name)).find(({ text }) => text.trim() !== '');
  const id = first('guid', 'id');
  const guid = id?.text.trim() ?? '';
  const link = isAtom
    ? fieldsOf(item, 'link').find(({ attributes: { rel = 'alternate' } }) => rel === 'alternate')
    : first('link');
  const isPermalink = !isAtom && id?.attributes.isPermaLink !== 'false' && URL.canParse(guid);
  const url =
    (link && webAddress(isAtom ? link.attributes.href : link.text, link.base)) ??
    (isPermalink ? webAddress(guid, item.base) : undefined);

  const body =
    first('description', 'summary', 'content') ??
    item.children.find(({ name }) => name === 'encoded');
  const summary = wordsOf(body, isAtom);
  const title = wordsOf(first('title'), isAtom) || shorten(summary, 100);
  if (!url || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(title)) return [];
  const at = Date.parse(first('pubDate', 'published', 'updated')?.text.trim() ?? '');
  return { at, item: { guid, url, title: shorten(title, 199), summary: shorten(summary, 499) } };
}

/** Reads RSS 1.0 or 2.0, or Atom. */
export async function parseFeed(bytes: Buffer, address: string, contentType = ''): Promise<Feed> {
  const root = await readTree(decode(bytes, contentType), address);
  const isAtom = root.name === 'feed';
  const head = isAtom ? root : root.children.find(({ name }) => name === 'channel');
  if (!head) throw new Problem('rssNotAFeed');

  const holder = root.name === 'rss' ? head : root;
  const given = holder.children.filter(({ name }) => name === (isAtom ? 'entry' : 'item'));
  const read = given.flatMap((item) => readItem(item, isAtom));
  const isDated = read.every(({ at }) => Number.isFinite(at));
  return {
    title: shorten(wordsOf(fieldsOf(head, 'title')[0], isAtom), 99),
    items: (isDated ? read.toSorted((a, b) => b.at - a.at) : read).map(({ item }) => item),
    skipped: given.length - read.length,
  };
}
