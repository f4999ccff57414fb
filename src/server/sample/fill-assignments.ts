import { assignCard as assigning } from '#contract/assignments.ts';
import * as authoring from '#contract/authoring.ts';
import type { InputOf } from '#contract/endpoint.ts';
import type { Persona } from '#contract/installation.ts';
import { assignCard, dailyRound } from '#modules/assignments/api.ts';
import { createCard, shareCard } from '#modules/content/api.ts';
import { createGroup } from '#modules/groups/api.ts';
import { completeCard } from '#modules/learning/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { addDays, addMonths, daysFrom } from '#rules/days.ts';
import { article } from './cards/card.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const accessReview = article(
  'Monthly access review',
  '',
  'Meter readings show when a family is at home. Everyone who can query them checks each month that they still need to.',
  [
    'Open your list of grants, and give up any that you have not used this month.',
    'Delete the extracts that you have finished with, from your laptop too.',
    'Tell the data owner of anyone who has access and has changed jobs.',
  ],
  'Give up one grant today. You can have it back within the hour.',
);

/** The sample's past is a hundred days long, so its campaign is monthly: three cycles that are over, and one that is open. */
const campaignDays = 95;

/** Assignments that repeat, that follow a group, or that are not mandatory. It comes after the cards and groups that it names. */
export async function fillAssignments(ctx: Context, { people }: Sample): Promise<SampleEvent[]> {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const as = async (persona: Persona, days: number) => {
    const id = personaId(persona);
    return daysAgo(asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id), days);
  };
  const idsIn = async (table: 'groups' | 'orgUnits') =>
    lookUp(await ctx.db.selectFrom(table).select(['id', 'name']).execute());
  const cardId = lookUp(await ctx.db.selectFrom('cards').select(['id', 'title as name']).execute());
  const [groupId, unitId] = [await idsIn('groups'), await idsIn('orgUnits')];
  const assigns = (by: Persona, days: number, input: InputOf<typeof assigning>): SampleEvent => ({
    daysAgo: days,
    happen: async () => assignCard(await as(by, days), assigning.input.parse(input)),
  });
  const completes = (id: number, card: number, days: number): SampleEvent => ({
    daysAgo: days,
    happen: () => completeCard(daysAgo(asPerson(ctx, id), days), card),
  });
  // A little later in the day, so that a change of the clocks cannot put it on the day before.
  const roundAt = (days: number): SampleEvent => {
    const later = Math.max(days - 0.05, 0);
    return { daysAgo: later, happen: () => dailyRound.run(daysAgo(ctx, later), undefined) };
  };

  const admin = await as('admin', 98);
  const reviewId = await createCard(
    admin,
    authoring.createCard.input.parse({ ...accessReview, language: 'en', status: 'published' }),
  );
  const analysts = people.filter(({ department }) => department.startsWith('Data'));
  const analystsId = await createGroup(admin, {
    name: 'Meter data users',
    description: 'Everyone who can query our customers’ meter readings.',
    access: 'mandatory',
    posting: 'leaders',
    rule: {
      match: 'all',
      conditions: [
        {
          field: 'unit',
          isNegated: false,
          ids: [...new Set(analysts.map(({ department }) => unitId(department)))],
        },
      ],
    },
  });

  const today = await orgToday(ctx);
  const startDate = await orgToday(daysAgo(ctx, campaignDays));
  const cycles = [0, 1, 2, 3].map((months) => daysFrom(addMonths(startDate, months), today));
  const reviews = cycles.flatMap((opened, cycle) =>
    analysts.flatMap(({ id, persona, status }, index) => {
      const isOpen = cycle === cycles.length - 1;
      const skips = isOpen ? persona || index % 3 > 0 : !persona && (index + cycle * 2) % 6 === 0;
      const after = isOpen ? 1 : 1 + ((index * 5 + cycle) % 24);
      return skips || status !== 'active' ? [] : completes(id, reviewId, opened - after);
    }),
  );
  const installers = people.filter(
    ({ department, status }) => department.startsWith('Installations') && status === 'active',
  );

  return [
    assigns('admin', campaignDays, {
      cardId: reviewId,
      groupIds: [analystsId],
      dueDate: addDays(startDate, 20),
      recurrence: { startDate, frequency: 'monthly' },
      message: 'Our licence asks for this every month. It takes a few minutes.',
    }),
    assigns('admin', campaignDays, {
      cardId: cardId('Site visit safety briefing'),
      personIds: installers.slice(-14).map(({ id }) => id),
      dueDate: addDays(startDate, 60),
      recurrence: { startDate, frequency: 'quarterly', isRolling: true, renewalDays: 21 },
      message: 'Renew your certificate before it runs out, or you cannot go on site.',
    }),
    assigns('admin', 45, {
      cardId: cardId('Our code of conduct'),
      groupIds: [groupId('First year')],
      dueAfter: { from: 'hiring', days: 180 },
      message: 'Welcome to Fernhill. Please read this in your first six months.',
    }),
    assigns('manager', 6, {
      cardId: cardId('Is the model any good?'),
      reports: 'line',
      priority: 'optional',
      message: 'For a quiet afternoon, if forecasts interest you.',
    }),
    {
      daysAgo: 10,
      happen: async () =>
        shareCard(await as('manager', 10), {
          cardId: cardId('Present one idea well'),
          personIds: [personaId('learner')],
          groupIds: [],
          reports: null,
          message: 'This helped me before my first board meeting.',
        }),
    },
    ...[...cycles.slice(1), 15, 0].map(roundAt),
    ...reviews,
  ];
}
