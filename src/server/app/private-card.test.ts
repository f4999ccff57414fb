// It reads every address that it can, so a list that is added later is covered without a word here.
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { submitToChannel } from '#contract/channel-content.ts';
import { addGroupChannel, createChannel, followChannel } from '#contract/channels.ts';
import { createComment } from '#contract/comments.ts';
import { pathFields, urlOf } from '#contract/endpoint.ts';
import { saveCarousels, setFeatured } from '#contract/feed.ts';
import { setGoal } from '#contract/goals.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { completeCard } from '#contract/learning.ts';
import { declareSkill } from '#contract/skills.ts';
import { setFollow, setLike } from '#contract/social.ts';
import { countPopular } from '#modules/feed/api.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { feedNames } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { newPlanning } from '#testing/plans.ts';
import { modules } from './modules.ts';

const reads = modules
  .flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint))
  .filter(({ method, access }) => method === 'GET' && access !== 'public');

/** Where a list promises no order, the planner may change it between two readings. */
const unordered = (_key, value) =>
  Array.isArray(value) ? value.map((item) => JSON.stringify(item)).toSorted() : value;

/** The inputs with which to read an endpoint: none if its path needs something that is not given here. */
function inputsFor(endpoint, subjects) {
  const [field, ...more] = pathFields(endpoint);
  const subject = endpoint.path.split('/')[3];
  const plain = !field
    ? [{}]
    : more.length > 0
      ? []
      : (subjects[subject] ?? []).map((one) => ({ [field]: one }));
  const searched = 'q' in endpoint.input.shape ? ['Zeppelin', 'Zepelin'] : [];
  return plain.flatMap((input) => [input, ...searched.map((q) => ({ ...input, q }))]);
}

test('a private card changes nothing that an outsider can read: no list, count, feed or notification', async () => {
  const world = await newPlanning();
  const { org, lea, kim, max, nia, head, skill, analyst } = world;
  const { admin } = org;
  const insiders = [kim, max, nia, head];
  const group = await admin.call(createGroup, { name: 'Open', access: 'open' });
  const channel = await admin.call(createChannel, { name: 'Open' });
  await admin.call(addGroupChannel, { id: channel.id, groupId: group.id });
  await setJobRoles(
    org.ctx,
    [lea, ...insiders].map(({ id }) => ({ personId: id, jobRoleId: analyst })),
  );
  for (const reader of [lea, head]) {
    await reader.call(joinGroup, group);
    await reader.call(followChannel, channel);
    await reader.call(setGoal, { skillId: skill.SQL, level: 2 });
    for (const { id } of [admin, kim])
      await reader.call(setFollow, { personId: id, isFollowing: true });
  }
  // So that completing the card raises no level, which colleagues may see.
  for (const person of [kim, max, nia])
    await person.call(declareSkill, { skillId: skill.SQL, level: 2 });
  const subjects = {
    feed: feedNames,
    channels: [channel.id],
    groups: [group.id],
    skills: [skill.SQL],
    'job-roles': [analyst],
    plans: [(await world.plan(analyst)).id],
    profiles: [admin, kim].map((person) => paths.profile(person).slice(1)),
  };

  const dueJobs = sql`
    select from pgboss.job where data ->> 'orgId' = ${org.ctx.org.id} and state in ('created', 'active') and start_after <= now()`;
  async function allReadBy(reader) {
    await vi.waitUntil(async () => (await dueJobs.execute(org.ctx.db)).rows.length === 0, {
      timeout: 60_000,
    });
    const answers = {};
    for (const endpoint of reads)
      for (const input of inputsFor(endpoint, subjects)) {
        const { statusCode, headers, body } = await reader.send(endpoint, input);
        if (statusCode === 200 && headers['content-type'].includes('json'))
          answers[urlOf(endpoint, input)] = JSON.stringify(JSON.parse(body, unordered));
      }
    return answers;
  }
  const before = await allReadBy(lea);

  const { id } = await world.teach('Zeppelin', 10, 'SQL 2', {
    provider: 'Airworks',
    audience: 'chosen',
    personIds: insiders.map((person) => person.id),
  });
  await admin.call(setFeatured, { cardId: id, isFeatured: true });
  await admin.call(submitToChannel, { id: channel.id, cardId: id });
  await admin.call(assignCard, { cardId: id, groupIds: [group.id] });
  await kim.call(createComment, { id, text: 'It flies.' });
  for (const person of [kim, max, nia]) {
    await person.call(completeCard, { id });
    await person.call(setLike, { id, isLiked: true });
  }
  await countPopular.run(org.ctx);
  const items = ['featured', 'channels', 'popular', 'newest', 'providers'].map((kind) => ({
    kind,
  }));
  items.push({ kind: 'picked', title: 'Zeppelin and more', ids: [id] });
  await admin.call(saveCarousels, { items, version: 0 });

  const after = await allReadBy(lea);
  // Colleagues' points rise, and name no card.
  const changed = Object.keys(after).filter((url) => after[url] !== before[url]);
  expect(changed.filter((url) => !url.includes('leaderboard'))).toEqual([]);
  expect(changed.filter((url) => /zeppelin|airworks/i.test(after[url]))).toEqual([]);

  const inside = await allReadBy(head);
  expect(Object.keys(inside).filter((url) => inside[url].includes('Zeppelin'))).toEqual(
    expect.arrayContaining(
      [
        'cards',
        'search?q=Zepelin',
        'discover',
        'activity',
        'me/notifications',
        'feed/featured',
        'feed/following',
        'feed/popular',
        `channels/${channel.id}/cards`,
        `job-roles/${analyst}/match`,
        `profiles/${subjects.profiles[0]}/content`,
      ].map((path) => `/api/v1/${path}`),
    ),
  );
});
