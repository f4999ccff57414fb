import { expect, test } from 'vitest';
import { archiveCard, deleteCard } from '#contract/authoring.ts';
import { completeCard, listCards, startCard } from '#contract/learning.ts';
import { asPerson, transaction } from '#platform/context.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { restartEnrolment } from './enrolments.ts';
import { listCompleted } from './list-completed.ts';

test('the quick reading of a whole history equals the general one, page by page', async () => {
  const org = await newOrganisation();
  const [bo, other] = [await org.person('Bo'), await org.person('Other')];
  const cards = {};
  for (const title of ['plain', 'archived', 'deleted', 'outdated', 'restarted', 'lesson']) {
    cards[title] = await org.card({ title });
    await bo.call(completeCard, cards[title]);
    await other.call(completeCard, cards[title]);
  }
  await bo.call(startCard, await org.card({ title: 'begun' }));
  await org.admin.call(archiveCard, cards.archived);
  await org.admin.call(deleteCard, cards.deleted);
  await transaction(org.ctx, async (ctx) => {
    await restartEnrolment(ctx, bo.id, cards.outdated.id, { isOutdated: true });
    await restartEnrolment(ctx, bo.id, cards.restarted.id, { isOutdated: false });
    await ctx.db
      .updateTable('cards')
      .set({ courseId: cards.plain.id })
      .where('id', '=', cards.lesson.id)
      .execute();
  });

  const titles = [];
  for (const page of [1, 2, 3]) {
    const asked = { progress: 'completed', sort: 'activity', page, pageSize: 3 };
    // A filter that every card passes takes the general way.
    const general = await bo.call(listCards, { ...asked, cardType: 'article' });
    const quick = await listCompleted(asPerson(org.ctx, bo.id), asked);
    expect([await bo.call(listCards, asked), quick?.total]).toEqual([
      general,
      page < 3 ? 4 : undefined,
    ]);
    titles.push(...general.items.map(({ title }) => title));
  }
  expect(titles.toSorted((a, b) => a.localeCompare(b))).toEqual([
    'archived',
    'deleted',
    'outdated',
    'plain',
  ]);
});
