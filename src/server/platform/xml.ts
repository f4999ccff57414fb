import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { limits } from '#rules/limits.ts';
import { errorMessage, Problem } from './problem.ts';
import type { ByteSource } from './zip.ts';

export interface XmlHandlers {
  /** Element names come without their namespace prefix, which is given apart with its colon. */
  open?(name: string, attributes: Record<string, string | undefined>, prefix: string): void;
  text?(text: string): void;
  close?(name: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams XML through the handlers, yielding the share read after each chunk. Custom entities are errors. */
export async function* streamXml(
  source: ByteSource,
  handlers: XmlHandlers,
): AsyncGenerator<number> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let depth = 0;
  parser.on('error', ({ message }) => {
    throw new Error(`${message.replace(/\.$/, '')}, on line ${parser.line}.`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > limits.xmlDepth)
      throw new Error(`elements are nested more than ${limits.xmlDepth} deep.`);
    handlers.open?.(localName(name), attributes, name.slice(0, name.indexOf(':') + 1));
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    handlers.close?.(localName(name));
  });
  parser.on('text', (text) => handlers.text?.(text));
  parser.on('cdata', (text) => handlers.text?.(text));

  const decoder = new StringDecoder('utf8');
  let bytes = 0;
  try {
    for await (const chunk of source.read()) {
      parser.write(decoder.write(chunk));
      bytes += chunk.length;
      yield bytes / source.size;
    }
    parser.close();
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem('fileDamaged', { cause: errorMessage(error) });
  }
}

export async function readXml(
  source: ByteSource | undefined,
  handlers: XmlHandlers,
): Promise<void> {
  if (source) await Array.fromAsync(streamXml(source, handlers));
}
