import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { errorMessage, Problem } from '#platform/problem.ts';
import { readXml } from '#platform/xml.ts';

/** An element of a manifest. Names are in lower case with no prefix, because authoring tools agree on neither. */
export interface Element {
  name: string;
  namespace: string;
  attributes: Map<string, string>;
  text: string;
  children: Element[];
}

function decode(bytes: Buffer): string {
  const head = bytes.toString('latin1', 0, 200);
  const isUtf16 = /^(\xFF\xFE|\xFE\xFF|<\0|\0<)/.test(head);
  const named = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(head)?.[1];
  const encoding = isUtf16 ? 'utf-16' : named && iconv.encodingExists(named) ? named : 'utf-8';
  return iconv.decode(bytes, encoding).trimStart();
}

/** People edit a title or an address by hand, and write `Health & safety`. An unclosed CDATA section runs to the end. */
const escapeAmpersands = (xml: string) =>
  xml.replaceAll(/<!\[CDATA\[.*?(?:\]\]>|$)|&(?!#?\w{1,40};)/gs, (found) =>
    found === '&' ? '&amp;' : found,
  );

export async function readElements(bytes: Buffer): Promise<Element> {
  const top: Element = { name: '', namespace: '', attributes: new Map(), text: '', children: [] };
  const open = [{ element: top, namespaces: new Map<string, string>() }];
  const text = Buffer.from(escapeAmpersands(decode(bytes)));

  await readXml(
    { size: text.length, read: () => Readable.from([text]) },
    {
      open(name, given, prefix) {
        const parent = open.at(-1);
        let namespaces = parent?.namespaces ?? new Map<string, string>();
        const attributes = new Map<string, string>();
        for (const [key, value = ''] of Object.entries(given)) {
          if (/^xmlns\b/.test(key)) {
            namespaces = new Map(namespaces).set(key.slice(6), value);
            attributes.set(key, value);
          } else attributes.set(key.replace(/^.*:/, '').toLowerCase(), value.trim());
        }
        const namespace = namespaces.get(prefix.slice(0, -1)) ?? prefix;
        const element = { name: name.toLowerCase(), namespace, attributes, text: '', children: [] };
        parent?.element.children.push(element);
        open.push({ element, namespaces });
      },
      text(piece) {
        const element = open.at(-1)?.element;
        if (element) element.text += piece;
      },
      close: () => void open.pop(),
    },
  ).catch((error: unknown) => {
    const cause = error instanceof Problem ? error.params.cause : undefined;
    throw new Problem('scormManifestUnreadable', { cause: cause ?? errorMessage(error) });
  });
  return top.children[0] ?? top;
}

/** The elements at a path of names under this one. */
export const all = (element: Element | undefined, ...path: string[]): Element[] =>
  path.reduce(
    (found, name) =>
      found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    element ? [element] : [],
  );

export const one = (element: Element | undefined, ...path: string[]): Element | undefined =>
  all(element, ...path)[0];

export const textOf = (element: Element | undefined, ...path: string[]) =>
  one(element, ...path)?.text.trim() ?? '';

/** Undefined if it is missing or empty. */
export const attribute = (element: Element | undefined, name: string) =>
  element?.attributes.get(name.toLowerCase()) || undefined;

export function flag(element: Element | undefined, name: string, otherwise: boolean): boolean {
  const value = attribute(element, name)?.toLowerCase();
  return value === undefined ? otherwise : value === 'true' || value === '1';
}

export const toNumber = (text: string | undefined) =>
  text && Number.isFinite(Number(text)) ? Number(text) : undefined;
