import { inflateRawSync } from 'node:zlib';
import { Problem } from '#platform/problem.ts';
import { readXml } from '#platform/xml.ts';
import { limits } from '#rules/limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
}

/** The root element. It refuses custom entities and deep nesting, so every message passes here before the SAML library sees it. */
export async function parseXml(xml: string): Promise<XmlElement> {
  const bytes = Buffer.from(xml.trim());
  const document: XmlElement = { name: '', attributes: {}, text: '', children: [] };
  const open = [document];
  await readXml(
    {
      size: bytes.length,
      async *read() {
        yield bytes;
      },
    },
    {
      open(name, attributes) {
        const element = { name, attributes, text: '', children: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      text(text) {
        (open.at(-1) ?? document).text += text;
      },
      close: () => void open.pop(),
    },
  ).catch((error: unknown) => {
    throw error instanceof Problem ? new Problem('metadataNotXml', error.params) : error;
  });
  return document.children[0] ?? document;
}

/** The elements at a path of names below this one. */
export const below = (element: XmlElement, ...path: string[]): XmlElement[] =>
  path.reduce(
    (parents, name) =>
      parents.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );

/** A message as a form post or a redirect carries it, not yet verified. Undefined if it cannot be read. */
export async function peekAt(
  encoded: string,
  binding: 'post' | 'redirect',
): Promise<XmlElement | undefined> {
  const bytes = Buffer.from(encoded, 'base64');
  if (bytes.length > limits.samlMessageBytes) return undefined;
  try {
    const xml =
      binding === 'post'
        ? bytes
        : inflateRawSync(bytes, { maxOutputLength: limits.samlMessageBytes });
    return await parseXml(xml.toString());
  } catch {
    return undefined;
  }
}
