// Runs in a thread of its own, started by `read-pdf.ts`.
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { limits } from '#rules/limits.ts';
import type { PdfAnswer } from './read-pdf.ts';

async function read(data: Uint8Array): Promise<PdfAnswer> {
  const document = await getDocument({
    data,
    verbosity: 0,
    cMapUrl: fileURLToPath(new URL('cmaps/', import.meta.resolve('pdfjs-dist/package.json'))),
  }).promise;
  if (document.numPages > limits.cvPages) return { code: 'documentTooManyPages', cause: '' };

  let text = '';
  for (let page = 1; page <= document.numPages && text.length <= limits.detectionText; page++) {
    const { items } = await (await document.getPage(page)).getTextContent();
    for (const item of items) if ('str' in item) text += item.str + (item.hasEOL ? '\n' : '');
    text += '\n';
  }
  // A word that was split at the end of a line.
  return { text: text.replaceAll(/(?<=\p{Ll})[-\u00AD\u2010]\n(?=\p{Ll})/gu, '') };
}

function failure(error: unknown): PdfAnswer {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return {
    code: name === 'PasswordException' ? 'documentHasPassword' : 'fileDamaged',
    cause: message,
  };
}

const bytes: unknown = workerData;
if (bytes instanceof Uint8Array)
  // oxlint-disable-next-line unicorn/require-post-message-target-origin
  parentPort?.postMessage(await read(new Uint8Array(bytes)).catch(failure));
