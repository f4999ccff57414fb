import type { Endpoint } from '#contract/endpoint.ts';
import { middleOf } from '../measure.ts';
import { ask, isToFirstByte } from './ask.ts';
import { nameOf, pathOf, variantsOf, type Case } from './cases.ts';
import { hasAsMuchInBoth, isAboutOnePerson, untimed } from './subjects.ts';

export const limits = {
  milliseconds: 500,
  /** At ten times the data, with `noise` milliseconds on top. */
  growth: 2,
  noise: 5,
};

/** A server, and the ways of asking it an endpoint. */
export interface Side {
  origin: string;
  casesOf(endpoint: Endpoint): Promise<Case[]>;
}

type Answer = Awaited<ReturnType<typeof ask>>;

const rounded = (milliseconds: number) => Number(milliseconds.toFixed(1));

const slowestFirst = (answers: Answer[]) =>
  answers
    .filter(({ isAnswered }) => isAnswered)
    .toSorted((a, b) => b.milliseconds - a.milliseconds);

/** Asks every case once, which also warms it up. The slowest is then varied, unless it is too slow as it is. */
async function screen(side: Side, endpoint: Endpoint) {
  const answers: Answer[] = [];
  async function askEach(cases: Case[]) {
    for (const one of cases) answers.push(await ask(side.origin, endpoint, one));
  }
  const cases = await side.casesOf(endpoint);
  await askEach(cases.filter(({ isSpare }) => !isSpare));
  if (slowestFirst(answers).length === 0) await askEach(cases.filter(({ isSpare }) => isSpare));

  // The very first answer also paid for compiling the code, so it is asked again before they are ranked.
  const first = answers.findIndex(({ isAnswered }) => isAnswered);
  const cold = answers[first];
  if (cold) answers[first] = await ask(side.origin, endpoint, cold.asked);
  const [slowest] = slowestFirst(answers);
  if (slowest && slowest.milliseconds < 2 * limits.milliseconds && !isToFirstByte(endpoint))
    await askEach(variantsOf(endpoint, slowest.asked));
  return answers;
}

/** The middle time of each request. They take turns, so that a busy moment of the machine falls on all alike. */
async function middlesOf(times: number, requests: (() => Promise<Answer>)[]) {
  const runs = requests.map((): number[] => []);
  for (let round = 0; round < times; round += 1)
    for (const [place, send] of requests.entries()) runs[place]?.push((await send()).milliseconds);
  return runs.map((run) => rounded(middleOf(run)));
}

/** Of the three slowest cases at full size, the one that has grown most. */
async function findGrowth(full: Side, tenth: Side, endpoint: Endpoint, ranked: Answer[]) {
  const smaller = await tenth.casesOf(endpoint);
  const growths = [];
  for (const { asked } of ranked
    .filter((one) => hasAsMuchInBoth(pathOf(endpoint), one.asked))
    .slice(0, 3)) {
    const twin = smaller.find(
      ({ reader, about }) => reader === asked.reader && about === asked.about,
    );
    if (!twin) continue;
    const askTenth = () => ask(tenth.origin, endpoint, { ...twin, choices: asked.choices });
    if (!(await askTenth()).isAnswered) continue;
    const [atFull = 0, atTenth = 0] = await middlesOf(5, [
      () => ask(full.origin, endpoint, asked),
      askTenth,
    ]);
    const excess = rounded(atFull - limits.growth * atTenth - limits.noise);
    growths.push({ asked: nameOf(asked), atFull, atTenth, excess });
  }
  return growths.toSorted((a, b) => b.excess - a.excess)[0];
}

export async function timeEndpoint(full: Side, tenth: Side, endpoint: Endpoint) {
  const { name } = endpoint;
  const path = pathOf(endpoint);
  const answers = await screen(full, endpoint);
  const ranked = slowestFirst(answers);
  const misses = answers
    .filter(({ status }) => status === 500)
    .map(({ asked }) => `${name} fails ${nameOf(asked)}`);
  if (ranked.length === 0) {
    const statuses = [...new Set(answers.map(({ status }) => status))].join(', ') || 'no subject';
    if (!untimed[name]) misses.push(`${name} never answered: ${statuses}`);
    return { name, path, untimed: untimed[name], misses };
  }

  const isFarOver = (ranked[0]?.milliseconds ?? 0) > 2 * limits.milliseconds;
  const finalists = ranked.slice(0, isFarOver ? 1 : 3).map(({ asked }) => asked);
  const middles = await middlesOf(
    3,
    finalists.map((one) => () => ask(full.origin, endpoint, one)),
  );
  const milliseconds = Math.max(...middles);
  const asked = finalists.map(nameOf)[middles.indexOf(milliseconds)];
  if (milliseconds > limits.milliseconds) misses.push(`${name} takes ${milliseconds} ms ${asked}`);

  const isPersonal = isAboutOnePerson(path);
  const growth = isPersonal ? await findGrowth(full, tenth, endpoint, ranked) : undefined;
  if (isPersonal && !growth) misses.push(`${name} never answered at a tenth of the size`);
  if (growth && growth.excess > 0)
    misses.push(`${name} grows from ${growth.atTenth} to ${growth.atFull} ms ${growth.asked}`);

  const timedTo = isToFirstByte(endpoint) ? 'first byte' : 'last byte';
  return { name, path, milliseconds, timedTo, asked, cases: ranked.length, growth, misses };
}
