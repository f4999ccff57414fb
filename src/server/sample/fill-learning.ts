import { assignCard } from '#modules/assignments/api.ts';
import { createCard } from '#modules/content/api.ts';
import { completeCard, startCard } from '#modules/learning/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { personaStories, sampleAssignments } from './activity.ts';
import { businessCards } from './cards/business.ts';
import { cardsForEveryone } from './cards/everyone.ts';
import { technicalCards } from './cards/technical.ts';
import { parseSkillLevels, sampleRoles } from './roles.ts';
import { dayIn, daysAgo, lookUp, type Sample } from './sample.ts';

const as = (ctx: Context, id: number, days: number): UserContext =>
  daysAgo({ ...ctx, actor: { id, permissions: [] } }, days);

export async function fillLearning(ctx: Context, sample: Sample): Promise<void> {
  await declareSkills(daysAgo(ctx, 70), sample);
  const cardId = await addCards(ctx, sample);
  await addAssignments(ctx, sample, cardId);

  for (const { id, persona } of sample.people) {
    if (!persona) continue;
    const { completed, started } = personaStories[persona];
    for (const [index, title] of completed.entries())
      await completeCard(as(ctx, id, 18 - index * 4), cardId(title));
    for (const [index, title] of started.entries())
      await startCard(as(ctx, id, 3 - index), cardId(title));
  }
}

/** Most people have most of what their role needs, and a little of something else. */
async function declareSkills(ctx: Context, { people, random, skillId }: Sample): Promise<void> {
  const pieces = people.flatMap(({ id, role, persona }) => {
    const { required = [], optional = [] } = sampleRoles.find(({ title }) => title === role) ?? {};
    const usual = [
      ...random
        .pick(sampleRoles)
        .required.slice(0, 2)
        .map(({ name }) => ({ name, level: 1 })),
      ...optional.filter(() => random.chance(0.5)),
      ...required
        .filter(() => random.chance(0.9))
        .map(({ name, level }) => ({
          name,
          level: Math.max(1, level - Number(random.chance(0.3))),
        })),
    ];
    const told = persona && personaStories[persona].declared;
    const levels = new Map(
      (told ? parseSkillLevels(told) : usual).map(({ name, level }) => [name, level]),
    );
    return [...levels].map(([name, level]) => ({
      personId: id,
      skillId: skillId(name),
      level,
      source: 'declared' as const,
    }));
  });
  await recordEvidence(ctx, pieces);
}

async function addCards(ctx: Context, { people, random, skillId }: Sample) {
  const created = [];
  for (const { teaches, ...fields } of [...cardsForEveryone, ...technicalCards, ...businessCards]) {
    const skills = parseSkillLevels(teaches);
    // The author is someone whose role needs the skill.
    const roles = sampleRoles
      .filter(({ required }) => required.some(({ name }) => name === skills[0]?.name))
      .map(({ title }) => title);
    const author = random.pick(
      people.filter(({ role }) =>
        roles.length > 0 ? roles.includes(role) : role === 'Learning Specialist',
      ),
    );
    const card = {
      ...fields,
      status: 'published' as const,
      skills: skills.map(({ name, level }) => ({ id: skillId(name), level })),
    };
    created.push({
      name: fields.title,
      id: await createCard(as(ctx, author.id, 55 + random.below(40)), card),
    });
  }
  return lookUp(created);
}

async function addAssignments(
  ctx: Context,
  { people, random }: Sample,
  cardId: (title: string) => number,
): Promise<void> {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const others = new Set(people.filter(({ persona }) => !persona).map(({ id }) => id));

  for (const { title, by, to, daysAgo: days, dueInDays, message, done } of sampleAssignments) {
    const id = personaId(by);
    const assigner = daysAgo({ ...ctx, actor: { ...(await loadActor(ctx, id)), id } }, days);
    const audience =
      typeof to === 'string'
        ? { reports: to, personIds: [] }
        : {
            reports: null,
            personIds: people
              .filter(({ department }) => department.startsWith(to.department))
              .map((person) => person.id),
          };
    await assignCard(assigner, {
      cardId: cardId(title),
      ...audience,
      dueDate: dayIn(ctx, dueInDays),
      message,
    });

    for (const { personId } of await ctx.db
      .selectFrom('obligations')
      .select('personId')
      .where('cardId', '=', cardId(title))
      .orderBy('personId')
      .execute()) {
      if (!others.has(personId)) continue;
      const learner = as(ctx, personId, 1 + random.below(days - 1));
      if (random.chance(done)) await completeCard(learner, cardId(title));
      else if (random.chance(0.25)) await startCard(learner, cardId(title));
    }
  }
}
