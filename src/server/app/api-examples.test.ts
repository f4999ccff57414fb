import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { getOpenApi } from '#contract/installation.ts';
import { createApiToken } from '#contract/tokens.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { examples, preamble } from '#web/features/api-docs/examples.ts';
import { curlOf, fieldsOf, readOperations } from '#web/features/api-docs/operations.ts';

test('the worked examples run as they are shown, in their order', async () => {
  const { app, admin, host } = await newOrganisation();
  const { token } = await admin.call(createApiToken, { name: 'Docs', scopes: ['read', 'write'] });
  const env = { TRELLIS_URL: `http://${host}`, TRELLIS_TOKEN: token };

  async function fetch(url, { method, headers, body }) {
    const payload = body && Buffer.from(body);
    const response = await app.server.inject({
      method,
      url,
      headers: { ...headers, host },
      payload,
    });
    return new Response(response.body, { status: response.statusCode });
  }

  const printed = {};
  for (const [name, code] of Object.entries(examples)) {
    printed[name] = [];
    const run = runInThisContext(`async (process, fetch, console) => {${preamble}\n${code}\n}`);
    await run({ env }, fetch, { log: (line) => printed[name].push(line) });
  }
  expect(printed).toEqual({
    listPeople: [expect.stringContaining('@')],
    assign: ['Your first week'],
    importPeople: ['2 added, 0 rejected'],
    recordTraining: ['360 minutes of credit'],
    subscribe: [expect.stringMatching(/^whsec_/)],
  });

  const operations = readOperations(await admin.call(getOpenApi));
  const commands = new Map(operations.map((one) => [one.operationId, curlOf(one, 'https://t')]));
  expect([...commands.values()].filter((command) => /\/\{|undefined/.test(command))).toEqual([]);
  expect(commands.get('setDestinationState').split(' \\\n  ')).toEqual([
    `curl -X PUT 'https://t/api/v1/destinations/1/state'`,
    '-H "Authorization: Bearer $TRELLIS_TOKEN"',
    `-H 'Content-Type: application/json'`,
    `-d '{"state":"active"}'`,
  ]);
  expect(commands.get('createApiToken')).toContain('X-CSRF-Token');

  const answers = new Map(
    operations.map(({ operationId, responses }) => [
      operationId,
      fieldsOf(Object.values(responses)[0].content?.['application/json']?.schema),
    ]),
  );
  const [items] = answers.get('listPeopleFeedRuns');
  expect(items.type).toBe('object[]');
  expect(items.children.find(({ name }) => name === 'importId').type).toBe('integer | null');
});
