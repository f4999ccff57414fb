import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { urlOf } from '#contract/endpoint.ts';
import { search } from '#contract/search.ts';
import { sessionCookie } from '#platform/http/exchange.ts';
import { hashToken } from '#platform/tokens.ts';
import { startServer, trellis, type Settings } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { seededRandom } from '../src/server/sample/random.ts';
import { fillLibrary, libraryCards, vocabulary } from './library.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, runSql } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const clientCount = 8;
const people = 5000;
const requestsInRun = 2000;
const requestsPerSecond = 190;
const pageSize = 20;

/** Each client is in every eighth group. */
const isIn = (client: number, group: number | null) =>
  group === null || group % clientCount === client;

/** Signs in an ordinary member for each client, and returns their cookies. */
export async function addMembers(settings: Settings): Promise<string[]> {
  const tokens = Array.from({ length: clientCount }, () => randomUUID());
  await runSql(
    settings,
    ...tokens.map((token, client) => {
      const person = `(select id from people where status = 'active' order by id desc offset ${client} limit 1)`;
      return `
        insert into sessions (token_hash, person_id, created_at, expires_at, active_at)
        values ('${hashToken(token)}', ${person}, now(), now() + interval '1 day', now());
        insert into group_memberships (group_id, person_id, role, is_by_rule, joined_at)
        select id, ${person}, 'member', false, now() from groups where split_part(slug, '-', 2)::int % ${clientCount} = ${client}`;
    }),
  );
  return tokens.map((token) => `${sessionCookie}=${token}`);
}

/** 1,000 searches, a fifth of each kind. All but the common words come from the title of a card that is for everyone. */
function makeSearches(titles: string[][]): string[] {
  const random = seededRandom(13);
  const longWords = titles.flat().filter((word) => word.length > 7);
  const longWord = () => random.pick(longWords);
  const ranks = new Map(vocabulary.map((word, rank) => [word, rank]));
  const rarestIn = (title: string[]) =>
    title.toSorted((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0))[0] ?? '';
  const kinds = [
    () => random.pick(vocabulary.slice(0, 50)),
    () => rarestIn(random.pick(titles)),
    () => random.pick(titles).slice(0, 2).join(' '),
    () => longWord().slice(0, 3 + random.below(3)),
    // No word has a z, so this is always a mistake.
    () => longWord().replace(/(?<=^.{4})./, 'z'),
  ];
  return Array.from({ length: 1000 / kinds.length }, () => kinds.map((make) => make())).flat();
}

/** For each searched text, how many cards each client should find. It is worked out from the cards' texts, with no help from the server. */
function expectations() {
  const groups: (number | null)[] = [];
  const titles: string[][] = [];
  const cardsWith = new Map<string, number[]>();
  for (const { title, summary, paragraphs, group } of libraryCards()) {
    const card = groups.push(group) - 1;
    if (group === null) titles.push(title.split(' '));
    for (const word of new Set([title, summary, ...paragraphs].join(' ').split(' '))) {
      if (!cardsWith.has(word)) cardsWith.set(word, []);
      cardsWith.get(word)?.push(card);
    }
  }
  const starting = (start: string) =>
    new Set(
      vocabulary
        .filter((word) => word.startsWith(start))
        .flatMap((word) => cardsWith.get(word) ?? []),
    );
  const known = new Map<string, number[]>();
  function countsFor(text: string): number[] {
    if (!known.has(text)) {
      const cards = [
        ...text
          .split(' ')
          .map(starting)
          .reduce((a, b) => a.intersection(b)),
      ];
      known.set(
        text,
        Array.from(
          { length: clientCount },
          (_, client) => cards.filter((card) => isIn(client, groups[card] ?? null)).length,
        ),
      );
    }
    return known.get(text) ?? [];
  }
  return { titles, countsFor };
}

/** Eight members search at once, each asking again as soon as they are answered. */
export async function searchLibrary(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'Search was not measured: it needs TRELLIS_TEST_DATABASE_URL.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(people)));
  assert.equal(imported.code, 0, imported.stderr);
  await fillLibrary(settings);
  const cookies = await addMembers(settings);
  const { titles, countsFor } = expectations();
  const searches = makeSearches(titles);

  const server = await startServer(settings);
  let answers: { client: number; q: string; body: string }[] = [];
  async function ask(client: number, q: string) {
    const response = await fetch(server.url + urlOf(search, { q }), {
      headers: { cookie: cookies[client] ?? '' },
    });
    answers.push({ client, q, body: await response.text() });
    assert.equal(response.status, 200);
  }
  async function run(requests: number) {
    let asked = 0;
    await Promise.all(
      cookies.map(async (_, client) => {
        while (asked < requests) await ask(client, searches[asked++ % searches.length] ?? '');
      }),
    );
  }
  /** After the clock has stopped, since it would take the server's processor time. */
  function checkAnswers() {
    for (const { client, q, body } of answers) {
      const { items, total, facets, correctedTo } = search.output.parse(JSON.parse(body));
      const cards = facets.type.find(({ value }) => value === 'card')?.count;
      assert.equal(cards, countsFor(correctedTo ?? q)[client], q);
      assert.equal(items.length, Math.min(total, pageSize), q);
      assert.ok(total > 0 && (correctedTo !== null) === q.includes('z'), q);
    }
    answers = [];
  }

  try {
    const firstSeconds = await secondsFor(() => ask(0, 'safety'));
    await run(200);
    const timing = await repeat(async () => {
      const seconds = await secondsFor(() => run(requestsInRun));
      checkAnswers();
      return seconds;
    });
    return {
      name: `Answer 2,000 searches of 50,000 cards (after a first of ${firstSeconds} s)`,
      database: 'postgres',
      ...timing,
      rowsPerSecond: Math.round(requestsInRun / timing.seconds),
      target: Math.floor((100 * requestsInRun) / requestsPerSecond) / 100,
    };
  } finally {
    await server.stop();
  }
}
