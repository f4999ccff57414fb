import { addPageEvents } from '#modules/analytics/api.ts';
import { ensureRecordOnlyCards } from '#modules/content/api.ts';
import { completeCard, recordPastCompletions } from '#modules/learning/api.ts';
import { addMark } from '#modules/opportunities/api.ts';
import { openStep } from '#modules/outlines/api.ts';
import { setCardRating } from '#modules/social/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { nameKey } from '#platform/text-search.ts';
import type { PageEvent } from '#rules/analytics.ts';
import { seededRandom } from './random.ts';
import { dayIn, daysAgo, lookUp, type Sample } from './sample.ts';

// All of this is about people other than the personas, whose stories are told elsewhere.

const twoYears = 730;

/** Classroom training, with its minutes. The earlier ones are taken more often. */
const workshops: [string, number][] = [
  ['Product update briefing', 60],
  ['Toolbox talk: seasonal hazards', 30],
  ['Customer promise workshop', 120],
  ['Inclusive teams', 180],
  ['Carbon literacy', 240],
  ['Heat pump design clinic', 210],
  ['Mental health awareness', 150],
  ['Manual handling refresher', 90],
  ['Commercial awareness', 180],
  ['Wiring regulations update', 420],
];

/** Each with the share of visits that reach it. */
const pageShares: [PageEvent, number][] = [
  ['search', 0.3],
  ['channel', 0.2],
  ['landing', 0.16],
  ['jobRoles', 0.1],
  ['jobVacancies', 0.09],
  ['roleDetail', 0.07],
  ['projectDiscovery', 0.06],
  ['vacancyDetail', 0.05],
  ['projectDetails', 0.04],
  ['subway', 0.03],
  ['growYourSkills', 0.02],
];

/** Use has grown over two years, with a lull each summer and at the year's end. */
function interestOn(now: Context, days: number): number {
  const bySeason = [1.1, 1.05, 1.2, 1, 1, 0.9, 0.7, 0.55, 1.15, 1.25, 1.1, 0.7];
  const date = fromNow(now.clock, -days, 'days');
  const isWeekend = date.getUTCDay() % 6 === 0;
  return (
    (isWeekend ? 0.05 : 1) * (bySeason[date.getUTCMonth()] ?? 1) * (1 - (0.6 * days) / twoYears)
  );
}

/** Two years of visits and of classroom training. Some departments are keener than others, and some people stay away. */
async function addTwoYears(now: Context, { people }: Sample, adminId: number): Promise<void> {
  const random = seededRandom(1407);
  const interest = Array.from({ length: twoYears }, (_, days) => interestOn(now, days));
  const visits: Parameters<typeof addPageEvents>[1] = [];
  const taken: { personId: number; days: number; workshop: number }[] = [];
  for (const { id: personId, persona, department, daysEmployed } of people) {
    if (persona) continue;
    const keenness = (0.5 + (department.length % 5) / 4) * random.pick([0, 0.3, 0.6, 1, 1, 1.4, 2]);
    for (let days = 1; days < Math.min(daysEmployed, twoYears); days += 1) {
      const chance = keenness * (interest[days] ?? 0);
      if (random.chance(chance * 0.025))
        taken.push({ personId, days, workshop: random.below(1 + random.below(workshops.length)) });
      if (!random.chance(chance * 0.07)) continue;
      const pages = pageShares.filter(([, share]) => random.chance(share)).map(([page]) => page);
      for (const page of pages.length > 0 ? pages : (['other'] as const))
        visits.push({ day: dayIn(now, -days), personId, page, times: 1 + random.below(2) });
    }
  }

  await addPageEvents(now, visits);
  await transaction({ ...now, isSilent: true }, async (ctx) => {
    const cardIds = await ensureRecordOnlyCards(
      ctx,
      workshops.map(([title]) => title),
      adminId,
    );
    const completions = taken.map(({ personId, days, workshop }) => {
      const [title = '', creditMinutes = 0] = workshops[workshop] ?? [];
      const completedAt = fromNow(ctx.clock, -days, 'days');
      return {
        personId,
        cardId: cardIds.get(nameKey(title)) ?? 0,
        completedAt,
        creditMinutes,
        score: null,
        expiresAt: null,
      };
    });
    await recordPastCompletions(ctx, 'imported', completions);
  });
}

/** People who began the course some weeks ago and stopped, most of them at its third lesson. */
async function addDropOuts(now: Context, { people }: Sample): Promise<void> {
  const cardId = lookUp(await now.db.selectFrom('cards').select(['id', 'title as name']).execute());
  const id = cardId('Home energy for everyone');
  const lessons = await now.db
    .selectFrom('cards')
    .select('id')
    .where('courseId', '=', id)
    .orderBy('id')
    .limit(3)
    .execute();
  const sellers = people.filter(
    ({ persona, status, role }) => !persona && status === 'active' && role.includes('Sales'),
  );
  for (const [index, person] of sellers.slice(0, 9).entries()) {
    const learner = daysAgo(
      { ...now, isSilent: true, actor: { id: person.id, permissions: [] } },
      31 + index / 2,
    );
    const done = [2, 0, 2, 1][index % 4] ?? 0;
    for (const lesson of lessons.slice(0, done)) await completeCard(learner, lesson.id);
    await openStep(learner, { id, cardId: lessons[done]?.id ?? 0 });
  }
}

async function addRatings(now: Context, { people }: Sample): Promise<void> {
  const random = seededRandom(55);
  const others = people.filter(({ persona }) => !persona).map(({ id }) => id);
  const usual = {
    'Safe isolation, every time': [4, 5, 5],
    'Handling customer data': [3, 4, 4, 5],
    'Put the point first': [4, 4, 5],
  };
  for (const [title, ratings] of Object.entries(usual)) {
    const raters = await now.db
      .selectFrom('completions')
      .innerJoin('cards', 'cards.id', 'cardId')
      .select(['personId', 'cardId'])
      .where('title', '=', title)
      .where('personId', 'in', others)
      .orderBy('completions.id')
      .limit(9)
      .execute();
    for (const { personId, cardId } of raters)
      await setCardRating(
        { ...now, isSilent: true, actor: { id: personId, permissions: [] } },
        { id: cardId, rating: random.pick(ratings) },
      );
  }
}

/** Enough people in each of these roles aspire to the next for it to show as a total. */
async function addAspirations(now: Context, { people }: Sample): Promise<void> {
  const roleId = lookUp(
    await now.db.selectFrom('jobRoles').select(['id', 'title as name']).execute(),
  );
  const hopes = [
    ['Installation Technician', 'Site Surveyor', 11],
    ['Support Adviser', 'Technical Support Engineer', 8],
    ['Account Executive', 'Team Manager', 6],
  ] as const;
  for (const [present, next, count] of hopes)
    for (const { id } of people
      .filter(({ role, persona }) => role === present && !persona)
      .slice(0, count))
      await addMark(
        { ...now, actor: { id, permissions: ['VIEW_JOB_ROLE_OPPORTUNITIES'] } },
        { type: 'job_role', id: roleId(next), mark: 'aspire' },
      );
}

export async function fillAnalytics(now: Context, sample: Sample): Promise<void> {
  const personaId = lookUp(sample.people.map(({ id, persona }) => ({ id, name: persona })));
  await addTwoYears(now, sample, personaId('admin'));
  await addDropOuts(now, sample);
  await addRatings(now, sample);
  await addAspirations(now, sample);
}
