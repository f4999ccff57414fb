import { findCard } from '#modules/content/api.ts';
import { confirmSkillTags } from '#modules/learning/api.ts';
import { loadActor } from '#modules/people/api.ts';
import {
  askForRatings,
  declineRating,
  getOwnAssessment,
  listReceivedRequests,
  ratePeer,
  reviewSkills,
} from '#modules/skill-assessments/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const gradedTitles = ['Would you take the bait?', 'Redraw a chart that misleads'];

/** What each of three peers gave the learner. */
const peerLevels = {
  Spreadsheets: [3, 3, 3],
  'Clear writing': [2, 2, 3],
  'Dashboard design': [1, 2, 2],
  SQL: [2, 2, 2],
};

const review = [
  ['Spreadsheets', 3, 'Your tariff model is the one that Finance now copies.'],
  ['Clear writing', 2, 'Clear and honest. Next, put the answer before the method.'],
] as const;

/** The learner has been rated by peers and by her manager. A colleague waits for both of them. */
export function fillRatings(ctx: Context, { people, skillId }: Sample): SampleEvent[] {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const [learner, manager] = [personaId('learner'), personaId('manager')];
  const team = people.filter(
    ({ department, persona, status }) =>
      department.includes('Data') && !persona && status === 'active',
  );
  const mate = (index: number) => found(team[index]).id;
  const as = async (id: number, days: number) =>
    daysAgo(asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id), days);

  async function waitingFor(id: number, days: number) {
    const rater = await as(id, days);
    const { items } = await listReceivedRequests(rater, {
      status: 'pending',
      q: '',
      page: 1,
      pageSize: 1,
    });
    return { rater, ...found(items[0]) };
  }

  async function confirmTags() {
    const cards = await ctx.db
      .selectFrom('cards')
      .select('id')
      .where('title', 'in', gradedTitles)
      .execute();
    for (const { id } of cards)
      await confirmSkillTags(await as(personaId('leader'), 45), await findCard(ctx, id));
  }

  async function rateLearner() {
    await askForRatings(await as(learner, 36), {
      raterIds: [0, 1, 2, 3].map(mate),
      skillIds: Object.keys(peerLevels).map(skillId),
      dueDate: dayIn(ctx, -22),
      message: 'We worked together on the winter tariff. How did I do?',
    });
    for (const index of [0, 1, 2]) {
      const { rater, id } = await waitingFor(mate(index), 35);
      const ratings = Object.entries(peerLevels).map(([name, levels]) => ({
        skillId: skillId(name),
        level: found(levels[index]),
      }));
      await ratePeer(rater, { id, ratings });
    }
    const { rater, id } = await waitingFor(mate(3), 35);
    await declineRating(rater, { id, reason: 'I joined that work too late to judge.' });
  }

  const reviewLearner = async () =>
    reviewSkills(await as(manager, 28), {
      personId: learner,
      ratings: review.map(([name, level, comment]) => ({ skillId: skillId(name), level, comment })),
    });

  async function askAboutRole(id: number, raterIds: number[], days: number, message: string) {
    const asker = await as(id, days);
    const skillIds = (await getOwnAssessment(asker)).skills.slice(0, 4).map((skill) => skill.id);
    await askForRatings(asker, { raterIds, skillIds, message, dueDate: dayIn(ctx, 14 - days) });
  }

  async function rateMate() {
    await askAboutRole(mate(0), [learner], 12, '');
    const { rater, id, request } = await waitingFor(learner, 12);
    const ratings = request.skills.map((skill) => ({ skillId: skill.id, level: 2 }));
    await ratePeer(rater, { id, ratings });
  }

  const message = 'I am planning what to learn next year, and a frank view would help.';
  return [
    { daysAgo: 45, happen: confirmTags },
    { daysAgo: 35, happen: rateLearner },
    { daysAgo: 28, happen: reviewLearner },
    { daysAgo: 12, happen: rateMate },
    {
      daysAgo: 5,
      happen: () => askAboutRole(mate(1), [learner, mate(2), mate(3), manager], 5, message),
    },
  ];
}
