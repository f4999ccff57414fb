import { withSentFile, type Upload } from '#platform/http/upload.ts';
import { Problem } from '#platform/problem.ts';
import { startsLikeZip } from '#platform/zip.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { readDocx } from './read-docx.ts';
import { readPdf } from './read-pdf.ts';

/** The container of `.doc` files, which Word also puts around a docx that has a password. */
const oldOfficeSignature = 'd0cf11e0';

async function receive({ content, declaredSize = 0 }: Upload): Promise<Buffer> {
  const tooLarge = () => new Problem('fileTooLarge', { limit: inMegabytes(limits.cvBytes) });
  if (declaredSize > limits.cvBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > limits.cvBytes) throw tooLarge();
    chunks.push(chunk);
  }
  if (size === 0) throw new Problem('fileEmpty');
  return Buffer.concat(chunks);
}

function readerFor(bytes: Buffer) {
  if (startsLikeZip(bytes)) return readDocx;
  if (bytes.subarray(0, 1024).includes('%PDF-')) return readPdf;
  const isOldOffice = bytes.toString('hex', 0, 4) === oldOfficeSignature;
  throw new Problem(isOldOffice ? 'documentOldWord' : 'documentNotSupported');
}

/** The text of an uploaded PDF or docx, whatever its name says. The file is only ever in memory. */
export async function readDocument(upload: Upload): Promise<string> {
  const bytes = await withSentFile(upload, receive);
  const text = await readerFor(bytes)(bytes);
  if (text.length > limits.detectionText)
    throw new Problem('documentTooLong', { limit: limits.detectionText });
  if (!/\p{L}/u.test(text)) throw new Problem('documentHasNoText');
  return text;
}
