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

export async function signedIn(origin: string) {
  const headers = { 'content-type': 'application/json', cookie: '', 'x-csrf-token': '' };
  async function call<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
    const response = await fetch(origin + urlOf(endpoint, input), {
      method: endpoint.method,
      headers,
      body: sendsJson(endpoint) ? JSON.stringify(input) : undefined,
    });
    headers.cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    const body: unknown = await response.json();
    assert.ok(response.ok, JSON.stringify(body));
    return z.parse<E['output']>(endpoint.output, body);
  }
  headers['x-csrf-token'] = (await call(signIn, administrator)).csrfToken;
  return { call, headers };
}
