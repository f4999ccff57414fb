import { Problem } from '#platform/problem.ts';
import { readXml } from '#platform/xml.ts';
import { openZip, type ByteSource } from '#platform/zip.ts';
import { limits } from '#rules/limits.ts';

/** Word on the web calls its main part `document2.xml`. */
const mainPart = /^word\/document\d*\.xml$/;
const marginPart = /^word\/(header|footer)\d*\.xml$/;

const signs: Record<string, string> = { tab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };

async function readPart(source: ByteSource): Promise<string> {
  const pieces: string[] = [];
  let isText = false;
  // A text box is stored twice, and so is text that was moved while changes were tracked.
  let copyDepth = 0;
  const isCopy = (name: string) => name === 'Fallback' || name === 'moveFrom';
  await readXml(source, {
    open(name) {
      if (isCopy(name)) copyDepth += 1;
      isText = name === 't' && copyDepth === 0;
      if (Object.hasOwn(signs, name)) pieces.push(signs[name] ?? '');
    },
    text(text) {
      if (isText) pieces.push(text);
    },
    close(name) {
      if (isCopy(name)) copyDepth -= 1;
      isText = false;
      if (name === 'p') pieces.push('\n\n');
    },
  });
  return pieces.join('');
}

/** The body, with its tables and text boxes, and then headers and footers. */
export async function readDocx(bytes: Buffer): Promise<string> {
  const zip = await openZip(bytes);
  try {
    const named = (pattern: RegExp) =>
      [...zip.entries].flatMap(([name, source]) => (pattern.test(name) ? [source] : []));
    if (named(mainPart).length === 0) throw new Problem('documentNotSupported');
    const parts = [...named(mainPart), ...named(marginPart)];
    if (parts.reduce((sum, { size }) => sum + size, 0) > limits.xmlBytes)
      throw new Problem('documentTooComplex');

    let text = '';
    for (const part of parts) text += await readPart(part);
    return text;
  } finally {
    zip.close();
  }
}
