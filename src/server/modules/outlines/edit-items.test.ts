import { beforeAll, expect, test } from 'vitest';
import { createCard, getCardDraft, updateCard } from '#contract/authoring.ts';
import { addOutlineItem, getPlan, listDraftItems, listMyOutlines } from '#contract/outlines.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { nextVersion, outlineWith, publish } from '#testing/outlines.ts';
import { getPlan as readPlan } from './read-plan.ts';

let org, author, article;
beforeAll(async () => {
  org = await newOrganisation();
  author = await org.person('Author');
  article = await org.card();
});

const pathway = (items) =>
  author.call(createCard, {
    cardType: 'pathways',
    title: 'Basics',
    status: 'published',
    ...outlineWith([items]),
  });
const holding = (whole, items) => nextVersion(author, whole, outlineWith([items]));
const first = 'invalidInput outline.sections.0.items.0';

test('nothing may contain itself, at any depth or by two publishing together', async () => {
  const inner = await pathway([article]);
  const outer = await pathway([await pathway([inner])]);
  for (const item of [inner, outer]) {
    expect(await author.refusal(updateCard, await holding(inner, [item]))).toBe(
      `${first} insideItself`,
    );
    expect(await author.refusal(addOutlineItem, { id: inner.id, cardId: item.id })).toBe(
      'invalidInput cardId insideItself',
    );
  }

  for (let round = 0; round < 3; round += 1) {
    const [a, b] = [await pathway([article]), await pathway([article])];
    const changes = [await holding(a, [b]), await holding(b, [a])];
    const answers = await Promise.all(changes.map((change) => author.refusal(updateCard, change)));
    expect(new Set(answers)).toEqual(new Set(['not refused', `${first} insideItself`]));
  }
});

test('an editor adds only what they can see, once, and keeps what has since been closed to them', async () => {
  const hidden = await org.card({ status: 'draft' });
  const closing = await org.card({ title: 'Closing' });
  const whole = await pathway([article, closing]);
  expect(await author.refusal(updateCard, await holding(whole, [hidden]))).toBe(
    `${first} unknownItem`,
  );
  expect(await author.refusal(updateCard, await holding(whole, [article, article]))).toBe(
    'invalidInput outline.sections.0.items.1 repeated',
  );

  await publish(org.admin, closing, { audience: 'chosen', personIds: [org.admin.id] });
  expect(await publish(author, whole, { title: 'Renamed' })).toMatchObject({ publishedVersion: 2 });
  expect((await author.call(listDraftItems, whole)).items).toMatchObject([{ id: article.id }]);
});

test('adding a card publishes at once, unless other changes are waiting', async () => {
  const [a, b] = [await org.card(), await org.card()];
  const journey = await author.call(createCard, {
    cardType: 'journey',
    title: 'Voyage',
    status: 'published',
    ...outlineWith([[article], []]),
  });
  const adding = (card, rest) => ({ id: journey.id, cardId: card.id, ...rest });
  const listed = async (card) =>
    (await author.call(listMyOutlines, { q: 'voyage', cardId: card.id })).items;

  expect(await listed(a)).toMatchObject([{ sections: ['', ''], hasCard: false, isLive: true }]);
  await author.call(addOutlineItem, adding(a, { section: 0 }));
  expect(await author.refusal(addOutlineItem, adding(a))).toBe('alreadyInOutline');
  expect(await author.refusal(addOutlineItem, adding(b, { section: 2 }))).toBe(
    'invalidInput section tooLarge',
  );

  await publish(author, journey, { summary: 'Half done', status: 'draft' });
  await author.call(addOutlineItem, adding(b, { isOptional: true }));
  expect(await listed(b)).toMatchObject([{ hasCard: true, isLive: false }]);
  const { sections } = (await author.call(getPlan, journey)).root;
  expect(sections.map(({ items }) => items.length)).toEqual([2, 0]);
  expect((await author.call(getCardDraft, { id: journey.slug })).fields).toMatchObject({
    summary: 'Half done',
    outline: { sections: [{}, { items: [{ cardId: b.id, isOptional: true }] }] },
  });

  const stranger = await org.person('Stranger');
  expect(await stranger.refusal(addOutlineItem, adding(b))).toBe('forbidden');
  expect(await stranger.refusal(listDraftItems, journey)).toBe('forbidden');
});

test('an outline takes the same number of queries at any size and depth', async () => {
  async function queriesFor({ id }) {
    let count = 0;
    const db = org.ctx.db.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        count += 1;
        return result;
      },
    });
    await readPlan({ ...org.ctx, db, actor: { id: author.id, permissions: [] } }, { id });
    return count;
  }
  const small = await pathway([article]);
  const large = await pathway([await pathway([small, await org.card()]), small, article]);
  expect([await queriesFor(small), await queriesFor(large)]).toEqual([2, 2]);
});
