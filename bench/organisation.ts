import assert from 'node:assert/strict';
import pg from 'pg';
import { z } from 'zod';
import { urlOf, sendsJson, type Endpoint, type InputOf } from '#contract/endpoint.ts';
import { signIn } from '#contract/identity.ts';
import { newInstallation, trellis, type Settings } from '#testing/process.ts';
import type { Result } from './measure.ts';

const administrator = { email: 'admin@example.com', password: 'only for the benchmark' };

/** The settings of a new installation with one organisation, which has only its administrator. */
export async function newOrganisation(database: Result['database']): Promise<Settings> {
  const settings = {
    ...(await newInstallation()),
    ...(database === 'embedded' && { DATABASE_URL: '' }),
    TRELLIS_ADMIN_PASSWORD: administrator.password,
  };
  const { code, stderr } = await trellis(
    settings,
    'setup',
    '--name',
    'Bench',
    '--admin',
    administrator.email,
  );
  assert.equal(code, 0, stderr);
  return settings;
}

export type Sql = <Row extends pg.QueryResultRow>(
  text: string,
  values?: unknown[],
) => Promise<Row[]>;

/** Lends a connection: to the PostgreSQL server itself, unless a database's address is given. */
export async function withServerSql<T>(
  work: (sql: Sql) => Promise<T>,
  url = process.env.TRELLIS_TEST_DATABASE_URL,
): Promise<T> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(
      async <Row extends pg.QueryResultRow>(text: string, values?: unknown[]) =>
        (await client.query<Row>(text, values)).rows,
    );
  } finally {
    await client.end();
  }
}

/** In the organisation's schema, for data that would take hours to make through the API. */
export const withSql = <T>({ DATABASE_URL }: Settings, work: (sql: Sql) => Promise<T>) =>
  withServerSql(async (sql) => {
    await sql(`select set_config('search_path', schema || ', public', false) from organisations`);
    return work(sql);
  }, DATABASE_URL);

export const runSql = (settings: Settings, ...statements: string[]) =>
  withSql(settings, async (sql) => {
    for (const statement of statements) await sql(statement);
  });

/** Calls the API, and checks the answer against the contract. */
export async function callWith<E extends Endpoint>(
  { origin, headers }: { origin: string; headers: Record<string, string> },
  endpoint: E,
  input: InputOf<E>,
) {
  const response = await fetch(origin + urlOf(endpoint, input), {
    method: endpoint.method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: sendsJson(endpoint) ? JSON.stringify(input) : undefined,
  });
  const body: unknown = await response.json();
  assert.ok(response.ok, `${endpoint.name}: ${JSON.stringify(body)}`);
  return { output: z.parse<E['output']>(endpoint.output, body), response };
}

export async function signedIn(origin: string) {
  const { output, response } = await callWith({ origin, headers: {} }, signIn, administrator);
  const headers = {
    'content-type': 'application/json',
    cookie: response.headers.getSetCookie()[0]?.split(';')[0] ?? '',
    'x-csrf-token': output.csrfToken,
  };
  const call = async <E extends Endpoint>(endpoint: E, input: InputOf<E>) =>
    (await callWith({ origin, headers }, endpoint, input)).output;
  return { call, headers };
}
