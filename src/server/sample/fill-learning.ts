import { assignCard as assigning } from '#contract/assignments.ts';
import * as contract from '#contract/authoring.ts';
import { assignCard } from '#modules/assignments/api.ts';
import { createCard } from '#modules/content/api.ts';
import { completeCard, startCard } from '#modules/learning/api.ts';
import { loadActor, reportsOf } from '#modules/people/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { personaStories, sampleAssignments } from './activity.ts';
import { businessCards } from './cards/business.ts';
import { cardsForEveryone } from './cards/everyone.ts';
import { technicalCards } from './cards/technical.ts';
import { parseSkillLevels, sampleRoles } from './roles.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const as = (ctx: Context, id: number, days: number): UserContext =>
  daysAgo({ ...ctx, actor: { id, permissions: ['CREATE_CONTENT'] } }, days);

/** Adds skills and content, and returns the learning that goes on. */
export async function fillLearning(ctx: Context, sample: Sample): Promise<SampleEvent[]> {
  await declareSkills(daysAgo(ctx, 70), sample);
  const cardId = await addCards(ctx, sample);
  const learns = (
    id: number,
    days: number,
    act: (learner: UserContext, cardId: number) => Promise<unknown>,
    title: string,
  ): SampleEvent => ({
    daysAgo: days,
    happen: () => act(as(ctx, id, days), cardId(title)),
  });

  const stories = sample.people.flatMap(({ id, persona }) => {
    const { completed = [], started = [] } = persona ? personaStories[persona] : {};
    return [
      ...completed.map((title, index) => learns(id, 18 - index * 4, completeCard, title)),
      ...started.map((title, index) => learns(id, 3 - index, startCard, title)),
    ];
  });

  const { people, random } = sample;
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const assignments: SampleEvent[] = [];
  for (const { title, by, to, daysAgo: days, dueInDays, message, done } of sampleAssignments) {
    const id = personaId(by);
    const assigner = daysAgo({ ...ctx, actor: { ...(await loadActor(ctx, id)), id } }, days);
    const reports =
      typeof to === 'string'
        ? await ctx.db
            .selectFrom('people')
            .select('id')
            .where('id', 'in', reportsOf(id, to))
            .execute()
        : [];
    const reached = people.filter((person) =>
      typeof to === 'string'
        ? reports.some((report) => report.id === person.id)
        : person.department.startsWith(to.department),
    );

    const personIds = reached.map((person) => person.id);
    const assignment = assigning.input.parse({
      cardId: cardId(title),
      personIds,
      dueDate: dayIn(ctx, dueInDays),
      message,
    });
    assignments.push({ daysAgo: days, happen: () => assignCard(assigner, assignment) });
    for (const person of reached.filter(({ persona }) => !persona)) {
      const when = 1 + random.below(days - 1);
      if (random.chance(done)) assignments.push(learns(person.id, when, completeCard, title));
      else if (random.chance(0.25)) assignments.push(learns(person.id, when, startCard, title));
    }
  }
  return [...stories, ...assignments];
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
    const card = contract.createCard.input.parse({
      ...fields,
      language: 'en',
      status: 'published',
      skills: skills.map(({ name, level }) => ({ id: skillId(name), level })),
    });
    created.push({
      name: fields.title,
      id: await createCard(as(ctx, author.id, 55 + random.below(40)), card),
    });
  }
  return lookUp(created);
}
