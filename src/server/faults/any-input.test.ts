import * as fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { idParam, nothing } from '#contract/common.ts';
import { endpoint as declare, pathFields, sendsJson, urlOf } from '#contract/endpoint.ts';
import { getMe } from '#contract/identity.ts';
import * as organisations from '#contract/organisations.ts';
import { startSession } from '#modules/identity/api.ts';
import { route } from '#platform/http/route.ts';
import { startApp } from '#testing/app.ts';
import { createClient } from '#testing/client.ts';
import { arbitraryOf, spoiled } from '#testing/inputs/arbitrary-input.ts';
import { readStoredValues } from '#testing/inputs/stored-values.ts';
import { refuseCallsOut } from '#testing/no-calls-out.ts';
import { loadSampleOrganisation } from '../app/load-sample.ts';
import { modules } from '../app/modules.ts';
import { personaEmail } from '../sample/accounts.ts';

const seed = Number(process.env.TRELLIS_TEST_SEED ?? 1);
const rounds = Number(process.env.TRELLIS_TEST_ROUNDS ?? 1);

/** These can shut a caller out, or change what every other endpoint does. */
const sweeping = /\/(settings|audiences|access-roles|organisations|erasures)\b|\/people\/.*\/roles/;
const turnOf = ({ method, path }) =>
  method === 'GET' ? 0 : sweeping.test(path) ? 3 : method === 'DELETE' ? 2 : 1;
const endpoints = [
  ...modules.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint)),
  ...Object.values(organisations),
].toSorted((a, b) => turnOf(a) - turnOf(b));
const readers = new Map(
  endpoints.filter((one) => one.method === 'GET').map((one) => [one.path, one]),
);

const files = ['id,name\n1,Ann\n', '', '\0\u00FF', 'PK\u0003\u0004', '%PDF-1.7', '<a>', '{"a":1}'];

/** It has a fault, which shows that the run can find one. */
const flawed = declare({
  name: 'flawed',
  summary: 'Takes numbers that its column does not',
  method: 'GET',
  path: '/api/v1/flawed',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ count: idParam.min(2 ** 31) }),
  output: nothing,
});
const flawedRoute = route(flawed, ({ db }, { count }) => sql`select ${count}::int`.execute(db));

let app, ctx, callers, callsOut, lastError;
const faults = new Map();

beforeAll(async () => {
  callsOut = refuseCallsOut();
  app = await startApp([{ name: 'flawed', routes: [flawedRoute] }], {
    MEDIA_SERVER_URL: 'http://media.invalid',
    STRIPE_API_URL: 'http://stripe.invalid',
    UNSPLASH_API_URL: 'http://unsplash.invalid',
  });
  app.server.addHook('onError', async (_request, _reply, error) => void (lastError = error));
  await loadSampleOrganisation(app.installation);
  ctx = app.installation.contextFor((await app.installation.organisations())[0]);
  const idOf = async (persona) =>
    (
      await ctx.db
        .selectFrom('people')
        .select('id')
        .where('email', '=', personaEmail(persona))
        .execute()
    )[0].id;
  callers = [
    { name: 'member', id: await idOf('learner') },
    { name: 'administrator', id: await idOf('admin') },
    { name: 'manager', id: await idOf('manager') },
  ];
  await sql`insert into person_roles (person_id, role_key) values (${callers[1].id}, 'super_admin')`.execute(
    ctx.db,
  );
}, 600_000);

afterAll(async () => {
  await app.stop();
  callsOut.mockRestore();
});

async function signIn(caller) {
  const { token } = await startSession(ctx, caller.id, { address: '127.0.0.1' });
  caller.client = createClient(app.server, 'localhost', token);
}

let draws = 0;
const draw = (arbitrary, numRuns = 1) =>
  fc.sample(fc.noBias(arbitrary), { seed: seed * 1_000_003 + draws++, numRuns });

/** A 502 or 503 that names a service is right here, since none can be reached. */
async function send(caller, endpoint, input) {
  const [file] = endpoint.isUpload ? await draw(fc.constantFrom(...files)) : [];
  // An address cannot hold half of a surrogate pair.
  const inAddress = Object.fromEntries(
    Object.entries(input).map(([key, value]) => [
      key,
      typeof value === 'string' ? value.toWellFormed() : value,
    ]),
  );
  lastError = undefined;
  const response = await app.server
    .inject({
      method: endpoint.method,
      url: urlOf(endpoint, inAddress),
      headers: {
        ...caller.client.headers(),
        ...(endpoint.isUpload && { 'content-type': 'application/octet-stream' }),
      },
      payload: sendsJson(endpoint) ? input : file,
    })
    // A download that fails after it has begun breaks the connection.
    .catch((error) => ({ statusCode: 500, headers: {}, error }));
  const { statusCode: status, headers } = response;
  const body = /json/.test(headers['content-type']) ? response.json() : {};
  if (status === 500 || body.code === 'databaseUnavailable') {
    const { message, stack = '' } = lastError ?? response.error;
    const place = /src\/server\/modules\/\S+/.exec(stack)?.[0];
    faults.set(
      `${endpoint.name}: ${message.replaceAll(/\s+/g, ' ').slice(0, 160)} at ${place}`,
      `${caller.name} ${JSON.stringify(input, (_, value) => (value?.length > 60 ? `${value.slice(0, 5)}… ${value.length}` : value))}`,
    );
  }
  return { status, body };
}

/** Tries stored things until one is taken, then varies that call: at its edges, and spoiled. */
async function exercise(caller, endpoint, stored) {
  const { shape } = endpoint.input;
  const valid = (edge, field) =>
    arbitraryOf(field ? shape[field] : endpoint.input, field, { edge, valuesOf: stored.valuesOf });
  const [ordinary, edgy] = [valid(0), valid(7)];
  const isValid = (input) => endpoint.input.safeParse(input).success;
  const pick = (inputs) => inputs.find(isValid) ?? inputs[0];
  const fitting = (values) =>
    Object.fromEntries(
      Object.keys(shape).flatMap((key) => {
        const value = values?.[key];
        // A field that takes an id or a slug is text.
        const forms = typeof value === 'number' ? [value, String(value)] : [value];
        const form = forms.find((one) => shape[key].safeParse(one).success);
        return form === undefined ? [] : [[key, form]];
      }),
    );
  /** An edit needs the version, and mostly the other fields, that a reading gives. */
  async function withCurrent(input, only?) {
    const reader =
      endpoint.method !== 'GET' &&
      (readers.get(endpoint.path) ?? readers.get(endpoint.path.replace(/\/[\w-]+$/, '')));
    if (!reader || endpoint.isUpload || (only && !shape[only])) return input;
    const { status, body } = await send(
      caller,
      reader,
      Object.fromEntries(pathFields(reader).map((field) => [field, input[field]])),
    );
    if (status !== 200) return input;
    const place = Object.fromEntries(pathFields(endpoint).map((field) => [field, input[field]]));
    return { ...input, ...fitting(only ? { [only]: body[only] } : body), ...place };
  }

  const answers = [];
  async function call(input) {
    const answer = await send(caller, endpoint, input);
    answers.push(answer);
    if (answer.status === 401) await signIn(caller);
    return answer.status;
  }

  const subjects = stored.subjectsOf(endpoint);
  const rank = (status) => (status < 400 ? 2 : status === 404 || status === 403 ? 0 : 1);
  let best;
  for (let tries = 0; tries < Math.max(4, subjects.length) && best?.rank !== 2; tries++) {
    const subject = fitting(subjects[tries % subjects.length]);
    let input = pick((await draw(ordinary, 8)).map((one) => ({ ...one, ...subject })));
    if (sendsJson(endpoint) && Object.keys(shape).length > pathFields(endpoint).length)
      input = await withCurrent(input);
    const status = await call(input);
    if (!best || rank(status) > best.rank) best = { input, rank: rank(status) };
  }

  const fields = Object.keys(shape);
  if (fields.length === 0) return answers;
  const place = Object.fromEntries(pathFields(endpoint).map((field) => [field, best.input[field]]));
  const edges = Object.fromEntries(fields.map((field) => [field, valid(9, field)]));
  const count = Math.min(fields.length + 1, 12) * rounds;
  for (let round = 0; round < count; round++) {
    const base = await withCurrent(best.input, 'version');
    const field = fields[(round + seed) % fields.length];
    await call(pick((await draw(edges[field], 4)).map((value) => ({ ...base, [field]: value }))));
    if (round % 2 === 0) await call((await draw(spoiled(base)))[0]);
    else if (fields.length > pathFields(endpoint).length)
      await call(
        pick(
          (await draw(edgy, 4)).map((one) => ({
            ...one,
            ...place,
            ...(shape.version && { version: base.version }),
          })),
        ),
      );
  }
  return answers;
}

test('no input from a member or an administrator gets a 500 from any endpoint, or fails a job', async () => {
  const reached = { valid: new Set(), done: new Set() };
  let calls = 0;
  for (const caller of callers) {
    await signIn(caller);
    caller.permissions = (await caller.client.call(getMe)).permissions;
    caller.stored = await readStoredValues(
      ctx,
      caller.id,
      callers.map(({ id }) => id),
    );
  }
  await exercise(callers[0], flawed, callers[0].stored);
  expect([...faults.keys()].join()).toMatch(/^flawed: .* out of range/);
  faults.clear();

  for (const endpoint of endpoints)
    for (const caller of callers) {
      // That the rest are refused before their input is read is shown in access.test.ts.
      if (
        Array.isArray(endpoint.access) &&
        !endpoint.access.some((one) => caller.permissions.includes(one))
      )
        continue;
      if (caller.name === 'manager' && reached.done.has(endpoint.name)) continue;
      // Some endpoints end the session, or put it in someone else's name.
      if (endpoint.method !== 'GET') await signIn(caller);
      for (const { status, body } of await exercise(caller, endpoint, caller.stored)) {
        calls++;
        if (status < 400) reached.done.add(endpoint.name);
        if (
          status < 400 ||
          (status !== 401 &&
            status !== 403 &&
            !['invalidInput', 'invalidCharacters', 'badRequest', 'featureOff'].includes(body.code))
        )
          reached.valid.add(endpoint.name);
      }
    }

  const unfinished = sql`select name, output ->> 'message' as error from pgboss.job where state < 'completed' or state = 'failed'`;
  const jobs = async () => (await unfinished.execute(ctx.db)).rows;
  await vi.waitUntil(async () => (await jobs()).every(({ error }) => error), {
    timeout: 300_000,
    interval: 200,
  });
  for (const { name, error } of await jobs()) faults.set(`${name}: ${error}`, 'job');

  process.stdout.write(
    `${calls} calls to ${endpoints.length} endpoints: ${reached.valid.size} got past validation, and ${reached.done.size} succeeded.\n`,
  );
  expect(Object.fromEntries(faults)).toEqual({});
  expect(reached.valid.size / endpoints.length).toBeGreaterThan(0.9);
}, 1_800_000);
