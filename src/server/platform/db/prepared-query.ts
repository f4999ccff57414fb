import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { Db } from './kysely.ts';

class Placeholder<Params> {
  readonly name: keyof Params;
  constructor(name: keyof Params) {
    this.name = name;
  }
}

type Param<Params> = <Name extends keyof Params>(name: Name) => RawBuilder<Params[Name]>;

/**
 * For a statement that nearly every request runs: it is built once in a process, which otherwise costs more than running it.
 * `build` marks it as `prepared`, and takes whatever varies from `param`.
 */
export const preparedQuery =
  <Params extends object>() =>
  <Row>(build: (db: Db, param: Param<Params>) => Compilable<Row>) => {
    let compiled: CompiledQuery<Row> | undefined;
    return async (db: Db, params: Params): Promise<Row[]> => {
      compiled ??= build(db, (name) => sql`${new Placeholder<Params>(name)}`).compile();
      const isPlaceholder = (value: unknown): value is Placeholder<Params> =>
        value instanceof Placeholder;
      const parameters = compiled.parameters.map((value) =>
        isPlaceholder(value) ? params[value.name] : value,
      );
      return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
    };
  };
