import * as authoring from '#contract/authoring.ts';
import type { InputOf } from '#contract/endpoint.ts';
import * as contract from '#contract/outlines.ts';
import { createCard, updateCard } from '#modules/content/api.ts';
import { completeCard, startCard } from '#modules/learning/api.ts';
import { announceWeeks, createLesson } from '#modules/outlines/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { pattern } from './cards/card.ts';
import { homeEnergyCourse } from './cards/home-energy-course.ts';
import { parseSkillLevels } from './roles.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

type Fields = InputOf<typeof authoring.createCard>;

const course = 'Home energy for everyone';
const dataPathway = 'From analyst to data scientist';
const managerPathway = 'First steps as a manager';
const journey = 'Four weeks to know Fernhill';

/** Adds a course, two pathways and a weekly journey, made of the cards that are already there. */
export async function fillOutlines(ctx: Context, sample: Sample): Promise<SampleEvent[]> {
  const personaId = lookUp(sample.people.map(({ id, persona }) => ({ id, name: persona })));
  const as = (persona: string, days: number): UserContext =>
    daysAgo({ ...ctx, actor: { id: personaId(persona), permissions: ['CREATE_CONTENT'] } }, days);
  const author = as('admin', 40);
  const details = (teaches: string) => ({
    language: 'en',
    skills: parseSkillLevels(teaches).map(({ name, level }) => ({
      id: sample.skillId(name),
      level,
    })),
  });
  const findCards = async () =>
    lookUp(await ctx.db.selectFrom('cards').select(['id', 'title as name']).execute());

  await addCourse(author, {
    ...details('Battery systems 1, Smart metering 1'),
    cardType: 'course',
    title: course,
    cover: pattern(1),
    summary: 'What our products do for a home, in words that you can repeat to a neighbour.',
  });

  let cardId = await findCards();
  const section = (title: string, required: string[], optional: string[] = []) => ({
    title,
    items: [...required, ...optional].map((name) => ({
      cardId: cardId(name),
      isOptional: optional.includes(name),
    })),
  });
  const publish = (fields: Fields) =>
    createCard(author, authoring.createCard.input.parse({ ...fields, status: 'published' }));

  await publish({
    ...details('Critical thinking 2'),
    cardType: 'pathways',
    title: dataPathway,
    cover: pattern(6),
    summary: 'Go from reporting what happened to testing why, and predicting what comes next.',
    outline: {
      sections: [
        section(
          '',
          [
            'Clean data you can trust',
            'Define a metric that holds up',
            'Averages, spread and uncertainty',
            'Is the model any good?',
            'Forecasting energy demand',
          ],
          ['Getting started with scikit-learn'],
        ),
      ],
    },
  });
  await publish({
    ...details('Team building 1'),
    cardType: 'pathways',
    title: managerPathway,
    cover: pattern(4),
    summary: 'The conversations that a new manager has every week, each building on the last.',
    outline: {
      isOrdered: true,
      sections: [
        section(
          '',
          ['Better one-to-ones', 'Feedback that can be used', 'Coach with questions'],
          ['Delegate the outcome'],
        ),
      ],
    },
  });
  await publish({
    ...details('Customer service 1'),
    cardType: 'journey',
    title: journey,
    cover: pattern(5),
    summary: 'A little each week on what we make, whom it is for and how we work together.',
    outline: {
      pace: 'weekly_from_start',
      sections: [
        section('Settle in safely', ['Spot a phishing message']),
        section('What we make', [course], ['How a heat pump works']),
        section('Our customers', ['Turn a complaint around', 'When a customer needs extra care']),
        section('How we work', ['Meetings that end in a decision', 'Listen to understand']),
      ],
    },
  });

  cardId = await findCards();
  const stories = [
    ['manager', 9, startCard, managerPathway],
    ['learner', 12, startCard, journey],
    ['learner', 5, startCard, dataPathway],
    ['learner', 4, completeCard, 'Kilowatts and kilowatt-hours'],
    ['learner', 1, completeCard, 'A day in the life of a home'],
  ] as const;
  return [
    ...stories.map(([persona, days, act, title]) => ({
      daysAgo: days,
      happen: () => act(as(persona, days), cardId(title)),
    })),
    { daysAgo: 4.8, happen: () => announceWeeks.run(daysAgo(ctx, 4.8), undefined) },
  ];
}

async function addCourse(author: UserContext, fields: Fields): Promise<void> {
  const id = await createCard(author, authoring.createCard.input.parse(fields));
  const sections = [];
  for (const { title, lessons } of homeEnergyCourse) {
    const items = [];
    for (const lesson of lessons) {
      const cardId = await createLesson(
        author,
        contract.createLesson.input.parse({ ...lesson, id }),
      );
      items.push({ cardId, isOptional: lesson.isOptional });
    }
    sections.push({ title, items });
  }
  const outline = { sections, isOrdered: true };
  await updateCard(
    author,
    authoring.updateCard.input.parse({ ...fields, id, version: 1, status: 'published', outline }),
  );
}
