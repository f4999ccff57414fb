import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { assignCard } from '#contract/assignments.ts';
import { archiveCard, createCard } from '#contract/authoring.ts';
import { addMark } from '#contract/career.ts';
import * as feed from '#contract/feed.ts';
import { setGoal } from '#contract/goals.ts';
import { createGroup } from '#contract/groups.ts';
import { completeCard } from '#contract/learning.ts';
import { shareCard } from '#contract/sharing.ts';
import { mergeSkill } from '#contract/taxonomy-editing.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { newPlanning } from '#testing/plans.ts';
import { countPopular } from './popular.ts';

let world, org, lea, skill;
beforeEach(async () => {
  world = await newPlanning();
  ({ org, lea, skill } = world);
});

const itemsIn = async (name, more = {}, reader = lea) =>
  (await reader.call(feed.listFeed, { name, ...more })).items;
const linesIn = async (...about) =>
  (await itemsIn(...about)).map(({ title, reason }) =>
    [title, reason?.kind, reason?.name].filter(Boolean).join(' / '),
  );
const feature = ({ id }) => org.admin.call(feed.setFeatured, { cardId: id, isFeatured: true });
const publish = (author, title) =>
  author.call(createCard, { cardType: 'article', title, body: 'Text.', status: 'published' });
const follow = (person) =>
  sql`insert into person_follows values (${lea.id}, ${person.id}, now())`.execute(org.ctx.db);

test('on a first day, recommendations are what is featured, popular and new', async () => {
  const [liked, compulsory] = [
    await org.card({ title: 'Liked' }),
    await org.card({ title: 'Must' }),
  ];
  await feature(await org.card({ title: 'Chosen' }));
  const crowd = [world.head, world.max, world.nia];
  await org.admin.call(assignCard, { cardId: compulsory.id, personIds: crowd.map(({ id }) => id) });
  for (const person of crowd)
    for (const { id } of [liked, compulsory]) await person.call(completeCard, { id });
  await countPopular.run(org.ctx);
  expect(await linesIn('recommended')).toEqual([
    'Chosen / featured',
    'Liked / popular',
    'Must / newest',
  ]);
});

test('recommendations follow goals, aspirations, the role, follows and colleagues, and each says why', async () => {
  const others = [world.kim, world.max, world.nia];
  await setJobRoles(
    org.ctx,
    [lea, ...others].map(({ id }) => ({ personId: id, jobRoleId: world.analyst })),
  );
  await lea.call(setGoal, { skillId: skill.Speaking, level: 2 });
  await lea.call(addMark, { type: 'job_role', id: world.scientist, mark: 'aspire' });
  await follow(world.head);
  await world.teach('Charts', 10, 'Charts 2');
  await world.teach('Stats', 10, 'Stats 2');
  const talks = await world.teach('Talks', 10, 'Speaking 2');
  await publish(world.head, 'Vision');
  await publish(lea, 'Her own');
  const [three, two] = [await org.card({ title: 'By three' }), await org.card({ title: 'By two' })];
  for (const person of others) await person.call(completeCard, three);
  for (const person of others.slice(1)) await person.call(completeCard, two);

  const all = [
    'Talks / goal / Speaking',
    'Stats / aspiration / Stats',
    'Charts / role / Charts',
    'By three / colleagues',
    'Vision / author / Head',
    'By two / newest',
  ];
  expect(await linesIn('recommended')).toEqual(all);

  const dismiss = (isDismissed) => lea.call(feed.setDismissed, { cardId: talks.id, isDismissed });
  await dismiss(true);
  await lea.call(completeCard, three);
  await world.max.call(assignCard, { cardId: two.id, personIds: [lea.id] });
  expect(await linesIn('recommended')).toEqual([all[1], all[2], all[4]]);
  await dismiss(false);
  expect((await linesIn('recommended'))[0]).toBe(all[0]);

  // A manager who looks at her dashboard learns nothing of her aspirations.
  await world.max.call(startActing, { personId: lea.id, type: 'user_dashboard' });
  expect(await world.max.refusal(feed.listFeed, { name: 'recommended' })).toBe('notWhileActing');
  expect(await itemsIn('newest', {}, world.max)).not.toEqual([]);
});

test('one skill does not fill the recommendations', async () => {
  await lea.call(setGoal, { skillId: skill.SQL, level: 2 });
  await setJobRoles(org.ctx, [{ personId: lea.id, jobRoleId: world.analyst }]);
  for (const title of ['A', 'B', 'C', 'D', 'E']) await world.teach(title, 10, 'SQL 2');
  await world.teach('Charts', 10, 'Charts 2');
  const kinds = (await itemsIn('recommended')).map(({ reason }) => reason.kind);
  expect(kinds).toEqual(['goal', 'goal', 'role', 'goal', 'newest', 'newest']);
});

test('team learning, colleagues’ recommendations and today’s learning each hold their own', async () => {
  const group = await lea.call(createGroup, { name: 'Readers', access: 'open' });
  const [long, short] = [
    await world.teach('Long', 90, 'SQL 1'),
    await world.teach('Short', 5, 'SQL 1'),
  ];
  await lea.call(shareCard, { cardId: long.id, groupIds: [group.id] });
  await world.nia.call(shareCard, { cardId: short.id, personIds: [lea.id], message: 'Try it.' });
  await publish(world.kim, 'By a peer');
  await publish(world.nia, 'By another team');
  expect((await linesIn('team-learning')).toSorted()).toEqual([
    'By a peer / author / Kim',
    'Long / group / Readers',
  ]);
  expect(await itemsIn('recommendations')).toMatchObject([
    { title: 'Short', reason: { name: 'Nia' }, message: 'Try it.' },
  ]);

  const today = 'todays-learning-search';
  expect(await itemsIn(today)).toHaveLength(4);
  await lea.call(setGoal, { skillId: skill.SQL, level: 2 });
  expect(await linesIn(today, { minutes: 10 })).toEqual(['Short / skill / SQL']);
  expect(await linesIn(today, { q: 'lon' })).toEqual(['Long / skill / SQL']);
  org.clock.set(fromNow(org.clock, 31, 'days').toISOString());
  lea = await world.as('Lea');
  expect([await itemsIn(today), await itemsIn(`new-${today}`)]).toMatchObject([{ length: 2 }, []]);
});

test('what is new is counted until one looks, and stays marked for that visit', async () => {
  const news = async () => [
    (await lea.call(feed.getFeedNews)).items.find(({ place }) => place === 'featured').count,
    ...(await itemsIn('featured')).map(({ isNew }) => isNew),
  ];
  const visit = () => lea.call(feed.markVisit, { place: 'featured' });
  const first = await org.card();
  await feature(first);
  expect(await news()).toEqual([1, true]);
  await visit();
  await visit();
  expect(await news()).toEqual([0, true]);

  org.clock.set(fromNow(org.clock, 31, 'minutes').toISOString());
  await feature(await org.card());
  expect(await news()).toEqual([1, true, false]);
  await org.admin.call(archiveCard, first);
  expect(await news()).toEqual([1, true]);
  expect(await org.admin.refusal(feed.setFeatured, { cardId: first.id, isFeatured: true })).toBe(
    'cardNotFeaturable',
  );
});

test('administrators arrange carousels, and one with nothing in it is left out', async () => {
  const one = await world.teach('One', 10, 'SQL 1', { provider: 'Acme' });
  const two = await org.card({ title: 'Two' });
  const shown = async () =>
    (await lea.call(feed.getDiscover)).items.map(({ kind, subject, cards }) =>
      [kind, subject?.name, ...cards.map(({ title }) => title)].filter(Boolean).join(' '),
    );
  expect(await shown()).toEqual(['channels', 'newest Two One', 'providers']);

  const items = [
    { kind: 'picked', title: 'Ours', ids: [one.id, two.id] },
    { kind: 'skill', ids: [skill.SQL] },
    { kind: 'provider', value: 'Acme' },
    { kind: 'cardType', value: 'quiz' },
  ];
  await org.admin.call(feed.saveCarousels, { items, version: 0 });
  await org.admin.call(mergeSkill, { id: skill.SQL, intoId: skill.Stats });
  expect(await shown()).toEqual(['picked One Two', 'skill Stats One', 'provider Acme One']);
  expect(await lea.call(feed.getLibraryIndex)).toMatchObject({
    types: [{ name: 'article', count: 2 }],
    providers: [{ name: 'Acme', count: 1 }],
    skills: [{ name: 'Stats', count: 1 }],
  });

  const refusal = (item, version = 1) =>
    org.admin.refusal(feed.saveCarousels, { items: [item], version });
  expect(await refusal({ kind: 'newest' }, 0)).toBe('editConflict');
  expect(await refusal({ kind: 'skill' })).toBe('invalidInput items.0.ids required');
  expect(await refusal({ kind: 'channel', ids: [999] })).toBe(
    'invalidInput items.0.ids unknownItem',
  );
  expect(await refusal({ kind: 'cardType', value: 'x' })).toBe(
    'invalidInput items.0.value unknownItem',
  );
});
