import { hash } from 'node:crypto';
import { sql, CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { markIfLost, type Connections } from './connections.ts';

/** Every table, in camelCase. Each module adds its own in its `tables.ts`. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface Tables {}

export type Db = Kysely<Tables>;

const { INT8, DATE, JSON: JSON_TYPE } = pg.types.builtins;

/**
 * `json` only ever comes from a query that nests rows, so its keys are column names and become camelCase.
 * What we store is `jsonb`, and comes back exactly as it went in.
 */
const parsers = new pg.TypeOverrides();
parsers.setTypeParser(INT8, Number);
parsers.setTypeParser(DATE, (day) => day);
parsers.setTypeParser(JSON_TYPE, (json): unknown => camelCaseKeys(JSON.parse(json)));

/** `pg` also reads a query's `types` as the list of its parameters' types, and PGlite needs that to be an array. */
const types = Object.assign([], { getTypeParser: parsers.getTypeParser.bind(parsers) });

const camelCaseNames = new Map<string, string>();

function camelCase(key: string): string {
  let name = camelCaseNames.get(key);
  if (name === undefined) {
    name = key.replaceAll(/_(\w)/g, (_, next: string) => next.toUpperCase());
    // A few queries make keys out of data.
    if (camelCaseNames.size < 5000 && key.length < 64) camelCaseNames.set(key, name);
  }
  return name;
}

/** A reviver would do the same, but makes parsing several times slower. */
function camelCaseKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(camelCaseKeys);
  const renamed: Record<string, unknown> = {};
  for (const key of Object.keys(value))
    renamed[camelCase(key)] = camelCaseKeys(Reflect.get(value, key));
  return renamed;
}

const preparedMark = '/* prepared */';

/**
 * Marks a statement that is run so often that each connection should plan it once, as in `.modifyFront(prepared)`.
 * Its text must have only a few forms, and one plan must suit all its values.
 */
export const prepared = sql.raw(preparedMark);

const nameOf = (text: string) => (text.includes(preparedMark) ? hash('sha1', text) : undefined);

const searchPaths = new WeakMap<pg.ClientBase, string>();

/** A query builder whose every connection is pointed at one schema before it is used. */
export function connectSchema(connections: Connections, schema: string): Db {
  async function connect(): Promise<PostgresPoolClient> {
    const loan = await connections.borrow();
    const { client } = loan;
    if (searchPaths.get(client) !== schema) {
      await client
        .query(`set search_path = ${pg.escapeIdentifier(schema)}, public`)
        .catch((error: unknown) => {
          loan.giveBack(true);
          throw markIfLost(error);
        });
      searchPaths.set(client, schema);
    }

    let hasFailed = false;
    const query = (text: string, values: unknown[]) =>
      client.query({ text, values, types, name: nameOf(text) }).catch((error: unknown) => {
        hasFailed = true;
        throw markIfLost(error);
      });
    // Kysely's type also has a form of `query` for cursors, which it uses only when it is given a cursor class.
    return {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion
      query: query as unknown as PostgresPoolClient['query'],
      release: (isBroken) => loan.giveBack(isBroken || hasFailed),
    };
  }

  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect, end: async () => {}, options: {} } }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
