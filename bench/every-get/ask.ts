import assert from 'node:assert/strict';
import { request } from 'undici';
import { z } from 'zod';
import * as outputs from '#contract/endpoint.ts';
import { headersOf } from '../company/index.ts';
import { pathOf, type Case } from './cases.ts';
import { isAboutOnePerson } from './subjects.ts';

const streamed: unknown[] = [outputs.csvDownload, outputs.xlsxDownload, outputs.zipDownload];

/** A download that streams a whole table takes as long as the table is, so it is timed to its first byte. */
export const isToFirstByte = (endpoint: outputs.Endpoint) =>
  streamed.includes(endpoint.output) && !isAboutOnePerson(pathOf(endpoint));

/** Makes one request. Its answer is checked after the clock has stopped. A refusal is no fault, since every reader tries everything. */
export async function ask(origin: string, endpoint: outputs.Endpoint, asked: Case) {
  const path = outputs.urlOf(endpoint, { ...asked.values, ...asked.choices });
  const start = performance.now();
  const { statusCode: status, body } = await request(origin + path, {
    headers: headersOf(asked.readerId),
  });
  const chunks: Buffer[] = [];
  for await (const chunk of body) {
    chunks.push(z.instanceof(Buffer).parse(chunk));
    if (status === 200 && isToFirstByte(endpoint)) break;
  }
  const milliseconds = performance.now() - start;

  const bytes = Buffer.concat(chunks);
  const isRedirect = endpoint.output === outputs.redirection;
  const isAnswered = isRedirect ? status >= 300 && status < 400 : status === 200;
  if (isAnswered && !isRedirect) {
    if (streamed.includes(endpoint.output) || endpoint.output === outputs.fileDownload)
      assert.ok(bytes.length > 0, `${path} is empty.`);
    else {
      const { error } = endpoint.output.safeParse(JSON.parse(bytes.toString()));
      assert.ok(!error, `${path} does not fit the contract: ${error?.message}`);
    }
  }
  return { asked, status, isAnswered, milliseconds };
}
