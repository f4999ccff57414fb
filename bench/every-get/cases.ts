import { z } from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import { candidateIds } from '#modules/sourcing/screening.ts';
import { vocabulary } from '../company/words.ts';
import type { Sql } from '../organisation.ts';
import { readersSql, subjectsByPath } from './subjects.ts';

/** One way of asking an endpoint. Its names mean the same in a company of any size. */
export interface Case {
  reader: string;
  readerId: number;
  isSpare: boolean;
  about: string;
  /** Found by SQL. */
  values: Record<string, unknown>;
  /** Picked from the contract's lists, or typed in. */
  choices: Record<string, string>;
}

export const pathOf = ({ path }: Endpoint) => path.replace(/^\/api\/v1/, '');

const fieldsOf = ({ input }: Endpoint) =>
  Object.entries<z.ZodType>(input.shape).map(([name, schema]) => {
    let inner: unknown = schema;
    while (inner instanceof z.ZodOptional || inner instanceof z.ZodDefault) inner = inner.unwrap();
    const options = inner instanceof z.ZodEnum ? inner.options.map(String) : [];
    return { name, options, left: schema.safeParse(undefined) };
  });

const vacancy = z.object({
  slug: z.string(),
  createdAt: z.coerce.date(),
  candidatePeople: z.array(z.int()),
});

/** Each vacancy knows people by numbers of its own. */
function candidatesIn(columns: object) {
  const { data } = vacancy.safeParse(columns);
  const ids = data?.candidatePeople.map(candidateIds(data).candidateIdOf);
  return ids && { candidateId: ids[0], candidates: ids.join() };
}

/** Returns a function that lists each reader with each subject, and each choice that the endpoint requires. */
export async function caseFinder(sql: Sql) {
  const readers = await sql<{ name: string; id: string; isSpare: boolean }>(readersSql);
  type Row = { about: string; reader?: string | null };
  const found = new Map<string, Row[]>();

  return async (endpoint: Endpoint): Promise<Case[]> => {
    const [, query = `select '' as about`] =
      subjectsByPath.find(([pattern]) => pattern.test(pathOf(endpoint))) ?? [];
    const rows = found.get(query) ?? (await sql<Row>(query));
    found.set(query, rows);

    const fields = fieldsOf(endpoint);
    return rows.flatMap(({ about, reader: ownerId, ...columns }) => {
      const values = Object.fromEntries(
        Object.entries({ ...columns, ...candidatesIn(columns) }).filter(
          ([name]) => name in endpoint.input.shape,
        ),
      );
      const required = fields.find(
        ({ name, options, left }) => !left.success && options.length > 0 && !(name in values),
      );
      const picks = required?.options.map((option) => ({ [required.name]: option })) ?? [{}];
      const owner = ownerId ? [{ name: 'its owner', id: ownerId, isSpare: false }] : [];
      return [...readers, ...owner].flatMap(({ name, id, isSpare }) =>
        picks.map((choices) => ({
          reader: name,
          readerId: Number(id),
          isSpare,
          about,
          values,
          choices,
        })),
      );
    });
  };
}

/** A surname that one person in 13 has, and one of the commonest words in the library. */
const searches = ['chen', vocabulary[20] ?? ''];

/** A list longer than this is of languages or the like, whose choices cost the same. */
const mostChoices = 16;

/** The same case with one thing changed: each other order and filter that the contract lists, and a search. */
export const variantsOf = (endpoint: Endpoint, base: Case): Case[] =>
  fieldsOf(endpoint)
    .filter(({ name, left }) => left.success && !(name in base.values))
    .flatMap(({ name, options, left }) =>
      (name === 'q' ? searches : options.length > mostChoices ? [] : options)
        .filter((option) => option !== left.data)
        .map((option) => ({ ...base, choices: { ...base.choices, [name]: option } })),
    );

export const nameOf = ({ reader, about, choices }: Case) =>
  [`as ${reader}`, about && `about ${about}`, String(new URLSearchParams(choices))]
    .filter(Boolean)
    .join(', ');
