import type * as contract from '#contract/channel-layout.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isListedCard } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf, jsonb } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { fold } from '#platform/text-search.ts';
import { homeTab, reservedTabKeys } from '#rules/channels.ts';
import { changeChannel, countEdit, findChannel } from './find-channel.ts';
import type { StoredTab } from './tables.ts';

type Layout = CheckedInput<typeof contract.saveChannelLayout>;

const pickedIn = (tabs: { sections: { cardIds: number[] }[] }[]) =>
  tabs.flatMap(({ sections }) => sections.flatMap(({ cardIds }) => cardIds));

/** Those of these cards that are in the channel, by id. */
async function findPosted(ctx: Context, channelId: number, cardIds: number[]) {
  const rows = await ctx.db
    .selectFrom('channelCards')
    .innerJoin('cards as card', 'card.id', 'cardId')
    .select(['card.id', 'card.title as name', isListedCard(ctx).as('isShown')])
    .where('channelId', '=', channelId)
    .where(isAnyOf('cardId', cardIds))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export async function getChannelLayout(ctx: Context, { id }: { id: number }) {
  const { tabs, version } = await findChannel(ctx, id, 'manage');
  const posted = await findPosted(ctx, id, pickedIn(tabs));
  return {
    version,
    tabs: tabs.map((tab) => ({
      ...tab,
      sections: tab.sections.map((section) => ({
        ...section,
        cards: section.cardIds
          .flatMap((cardId) => posted.get(cardId) ?? [])
          .filter(({ isShown }) => isShown),
      })),
    })),
  };
}

function freeKey(name: string, taken: Set<string>): string {
  const base =
    fold(name)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'tab';
  let key = base;
  for (let number = 2; taken.has(key); number++) key = `${base}-${number}`;
  taken.add(key);
  return key;
}

export function saveChannelLayout(outer: Context, { id, version, tabs }: Layout): Promise<void> {
  return changeChannel(outer, id, 'manage', async (ctx, channel) => {
    await countEdit(ctx, channel, version);
    const posted = await findPosted(ctx, id, [...pickedIn(tabs), ...pickedIn(channel.tabs)]);
    const oldSections = new Map(
      channel.tabs.flatMap(({ sections }) => sections.map((section) => [section.id, section])),
    );
    const oldKeys = new Set(channel.tabs.slice(1).map(({ key }) => key));
    const taken = new Set([...reservedTabKeys, ...oldKeys]);
    let { lastSectionId } = channel;

    const stored = tabs.map(({ key = '', name, sections }, index): StoredTab => {
      if (index > 0 && name === '') throw invalidField(`tabs.${index}.name`, 'required');
      if (tabs.slice(0, index).some((other) => other.name.toLowerCase() === name.toLowerCase()))
        throw invalidField(`tabs.${index}.name`, 'repeated');
      return {
        key: index === 0 ? homeTab : oldKeys.delete(key) ? key : freeKey(name, taken),
        name,
        sections: sections.map(({ id: given = 0, cardIds, ...section }, place) => {
          const old = oldSections.get(given);
          oldSections.delete(given);
          const sectionId = old?.id ?? ++lastSectionId;
          if (section.source !== 'picked') return { ...section, id: sectionId, cardIds: [] };

          if (cardIds.some((cardId) => !posted.get(cardId)?.isShown))
            throw invalidField(`tabs.${index}.sections.${place}.cardIds`, 'unknownItem');
          // This curator was not shown these, so leaving them out was no decision.
          const unseen = old?.cardIds.filter((cardId) => posted.get(cardId)?.isShown === false);
          const all = [...new Set([...cardIds, ...(unseen ?? [])])];
          return { ...section, id: sectionId, cardType: null, cardIds: all };
        }),
      };
    });
    await ctx.db
      .updateTable('channels')
      .set({ tabs: jsonb(stored), lastSectionId })
      .where('id', '=', id)
      .execute();
  });
}

export function saveChannelWidgets(
  outer: Context,
  { id, version, widgets }: CheckedInput<typeof contract.saveChannelWidgets>,
): Promise<void> {
  return changeChannel(outer, id, 'manage', async (ctx, channel) => {
    const own = widgets.filter((widget) => !('title' in widget)).map(({ kind }) => kind);
    if (new Set(own).size < own.length) throw invalidField('widgets', 'repeated');
    await countEdit(ctx, channel, version);
    await ctx.db
      .updateTable('channels')
      .set({ widgets: jsonb(widgets) })
      .where('id', '=', id)
      .execute();
  });
}
