import type { Condition } from '#contract/group-rules.ts';
import { picture } from '#contract/media.ts';
import { shareCard } from '#modules/content/api.ts';
import {
  createGroup,
  createGroupPost,
  inviteToGroup,
  joinGroup,
  pinGroupPost,
  setGroupRole,
} from '#modules/groups/api.ts';
import { loadActor, moveUnit } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { pattern } from './cards/card.ts';
import { sampleGroups, type SampleGroup, type Who } from './groups.ts';
import { divisionOf } from './people.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const foundedDaysAgo = 52;

/** Makes the groups and their members, and returns what goes on in them. */
export async function fillGroups(ctx: Context, { people, random }: Sample): Promise<SampleEvent[]> {
  const unitId = lookUp(await ctx.db.selectFrom('orgUnits').select(['id', 'name']).execute());
  const locationId = lookUp(await ctx.db.selectFrom('locations').select(['id', 'name']).execute());
  const cardId = lookUp(await ctx.db.selectFrom('cards').select(['id', 'title as name']).execute());
  for (const [department, division] of divisionOf)
    await moveUnit(daysAgo(ctx, 99), { id: unitId(department), parentId: unitId(division) });

  const personId = lookUp(
    people.toReversed().map(({ id, persona, role }) => ({ id, name: persona ?? role })),
  );
  const idOf = (who: Who) => personId(typeof who === 'string' ? who : who.role);
  const as = async (id: number, days = foundedDaysAgo): Promise<UserContext> =>
    daysAgo({ ...ctx, actor: { ...(await loadActor(ctx, id)), id } }, days);
  const admin = await as(idOf('admin'));

  function conditionsOf(rule: NonNullable<SampleGroup['rule']>): Condition[] {
    if (rule === 'everyone') return [];
    if ('days' in rule) return [{ field: 'recentHire', isNegated: false, days: rule.days }];
    return 'unit' in rule
      ? [{ field: 'unit', isNegated: false, ids: [unitId(rule.unit)] }]
      : [{ field: 'location', isNegated: false, ids: [locationId(rule.location)] }];
  }

  async function found({ rule, members = [], roles = [], ...group }: SampleGroup): Promise<number> {
    const owner = await as(idOf(group.owner));
    const founder = rule ? admin : owner;
    const id = await createGroup(founder, {
      ...group,
      cover: group.cover ? picture.parse(pattern(group.cover)) : null,
      rule: rule && { match: 'all', conditions: conditionsOf(rule) },
    });

    const named = [
      group.owner,
      group.subAdmin ?? [],
      members,
      group.posts.map(({ by }) => by),
      group.shares.map(([by]) => by),
    ].flat();
    const personIds = [
      ...new Set([
        ...named.map(idOf),
        ...people.filter(({ role }) => roles.includes(role)).map((person) => person.id),
      ]),
    ];
    if (group.access !== 'open') await inviteToGroup(founder, { id, personIds, message: '' });
    if (group.access !== 'mandatory')
      for (const member of personIds) await joinGroup(await as(member), { id, message: '' });

    await setGroupRole(founder, { id, personId: owner.actor.id, role: 'owner' });
    if (group.subAdmin)
      await setGroupRole(owner, { id, personId: idOf(group.subAdmin), role: 'sub_admin' });
    return id;
  }

  const events: SampleEvent[] = [];
  function at(wholeDays: number, who: Who, act: (actor: UserContext) => Promise<unknown>) {
    // Spread over a few hours, so that not everything happened at the same minute of its day.
    const days = wholeDays - random.below(200) / 1440;
    events.push({ daysAgo: days, happen: async () => act(await as(idOf(who), days)) });
  }

  for (const group of sampleGroups) {
    const id = await found(group);
    for (const { by, daysAgo: days, body, isPinned = false, isAnnouncement = false } of group.posts)
      at(days, by, async (author) => {
        const post = await createGroupPost(author, { id, body, isAnnouncement });
        if (isPinned) await pinGroupPost(author, { id, postId: post.id, isPinned });
      });
    for (const [by, days, title, message] of group.shares)
      at(days, by, (sharer) =>
        shareCard(sharer, {
          cardId: cardId(title),
          groupIds: [id],
          personIds: [],
          reports: null,
          message,
        }),
      );
    for (const [who, message] of group.requests ?? [])
      at(2, who, (asker) => joinGroup(asker, { id, message }));
    for (const who of group.invited ?? [])
      at(1, group.owner, (owner) =>
        inviteToGroup(owner, {
          id,
          personIds: [idOf(who)],
          message: 'I think that you would enjoy this, and we would like to have you.',
        }),
      );
  }
  return events;
}
