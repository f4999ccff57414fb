import { beforeAll, expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { getMe } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { listCards } from '#contract/learning.ts';
import { cardTypes } from '#rules/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';

const article = { cardType: 'article', title: 'T', body: 'B' };

let org;
beforeAll(async () => {
  org = await newOrganisation();
});

test('a write needs the CSRF token, and must not come from another site', async () => {
  expect(await org.admin.refusal(createCard, article, { 'x-csrf-token': 'wrong' })).toBe(
    'csrfTokenInvalid',
  );
  expect(await org.admin.refusal(createCard, article, { origin: `http://${org.host}:3001` })).toBe(
    'foreignOrigin',
  );
  const { csrfToken } = await org.admin.call(getMe);
  expect(
    await org.admin.refusal(createCard, article, {
      origin: `http://${org.host}`,
      'x-csrf-token': csrfToken,
    }),
  ).toBe('not refused');
});

test('a refusal is a problem document that names each faulty field', async () => {
  const response = await org.admin.send(createCard, { cardType: 'poem', title: 'x'.repeat(201) });
  expect(response.headers['content-type']).toContain('application/problem+json');
  expect(response.json()).toMatchObject({
    status: 400,
    code: 'invalidInput',
    errors: [
      { field: 'cardType', message: `This must be one of: ${cardTypes.join(', ')}.` },
      { field: 'title', code: 'tooLong', params: { max: 200 } },
    ],
  });
});

test.each([
  ['{"title":', 'badRequest'],
  ['[]', 'badRequest'],
  [JSON.stringify({ ...article, title: 'a\0b' }), 'invalidCharacters'],
  [JSON.stringify({ ...article, title: 'a\uD800b', status: 'published' }), 'invalidCharacters'],
  [JSON.stringify({ ...article, body: 'x'.repeat(2_200_000) }), 'bodyTooLarge'],
])('a body that cannot be used is refused with its cause (%#)', async (body, code) => {
  const response = await org.admin.send(
    createCard,
    {},
    { 'content-type': 'application/json' },
    Buffer.from(body),
  );
  expect(response.json().code).toBe(code);
});

test('output holds only what the contract promises', async () => {
  expect(await org.admin.call(getCard, { id: (await org.card()).slug })).not.toHaveProperty(
    'authorId',
  );
});

test('pages come with a content security policy, and unknown API paths are not pages', async () => {
  const page = await org.app.server.inject('/any/page');
  expect([page.statusCode, page.headers['content-type']]).toEqual([
    200,
    expect.stringContaining('text/html'),
  ]);
  expect(page.headers['content-security-policy']).toContain("default-src 'self'");
  expect((await org.app.server.inject('/api/v1/nothing')).json().code).toBe('notFound');
  expect((await org.app.server.inject('/healthz')).statusCode).toBe(200);
});

test('organisations share nothing, even with their requests interleaved', async () => {
  const [first, second] = [await newOrganisation(), await newOrganisation()];
  await first.card({ title: 'First' });
  await second.card({ title: 'Second' });

  const answers = await Promise.all(
    Array.from({ length: 60 }, (_, index) => (index % 2 ? second : first).admin.call(listCards)),
  );
  expect(answers.map(({ items }) => items.map(({ title }) => title).join())).toEqual(
    answers.map((_, index) => (index % 2 ? 'Second' : 'First')),
  );
  expect(await first.admin.refusal(getMe, {}, { host: second.host })).toBe('signInRequired');
  expect((await first.admin.send(getBootstrap, {}, { host: 'unknown.test' })).json()).toEqual({
    isEmptyInstallation: false,
    isAddressBlocked: false,
    isBehindPaywall: false,
    organisation: null,
    user: null,
    navigation: null,
    extensions: null,
    challenge: null,
  });
});
