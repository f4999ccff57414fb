import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { channelLimits } from '#rules/channels.ts';
import { id, idParam, named, nothing, requiredText, text } from './common.ts';
import { endpoint } from './endpoint.ts';

/** `picked` is the curators' own choice, in their order. `popular` is by completions. */
export const sectionSources = ['latest', 'popular', 'picked'] as const;
export const sectionViews = ['tile', 'bigcard', 'listview'] as const;

const sectionFields = z.object({
  /** Without one, it is called after its source in the reader's language. */
  title: text(80).default(''),
  source: z.enum(sectionSources),
  /** Narrows `latest` and `popular`. */
  cardType: z.enum(cardTypes).nullable().default(null),
  view: z.enum(sectionViews).default('tile'),
});

const section = sectionFields.extend({ id });
export type ChannelSection = z.output<typeof section>;

/** `key` is its address, which renaming does not change. Only the first tab can have no name. */
export const channelTab = z.object({
  key: z.string(),
  name: z.string(),
  sections: z.array(section),
});
export type ChannelTab = z.output<typeof channelTab>;

/** These fill themselves. */
export const ownWidgets = ['about', 'curators', 'contributors', 'skills'] as const;

const link = z.object({
  label: requiredText(100),
  url: z.url({ protocol: /^https?$/, error: 'url' }).max(2000),
});

export const channelWidget = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(ownWidgets) }),
  z.object({ kind: z.literal('note'), title: requiredText(80), text: requiredText(2000) }),
  z.object({
    kind: z.literal('links'),
    title: requiredText(80),
    links: z.array(link).min(1).max(channelLimits.links),
  }),
]);
export type ChannelWidget = z.output<typeof channelWidget>;

const layout = z.object({
  tabs: z.array(
    channelTab.extend({ sections: z.array(section.extend({ cards: z.array(named) })) }),
  ),
  version: z.int(),
});

const anyone = { access: 'signed-in', feature: 'channels' } as const;
const edit = z.object({ id: idParam, version: z.int32() });

export const getChannelLayout = endpoint({
  ...anyone,
  name: 'getChannelLayout',
  summary: 'A channel’s tabs and sections as its curators edit them',
  method: 'GET',
  path: '/api/v1/channels/{id}/layout',
  input: z.object({ id: idParam }),
  output: layout,
});

export const saveChannelLayout = endpoint({
  ...anyone,
  name: 'saveChannelLayout',
  summary:
    'Replace a channel’s tabs and sections. The first tab is its home, and a new one has no key or id',
  method: 'PUT',
  path: '/api/v1/channels/{id}/layout',
  input: edit.extend({
    tabs: z
      .array(
        z.object({
          key: z.string().max(100).optional(),
          name: text(40).default(''),
          sections: z
            .array(
              sectionFields.extend({
                id: id.optional(),
                cardIds: z.array(id).max(channelLimits.pickedCards).default([]),
              }),
            )
            .min(1)
            .max(channelLimits.sectionsPerTab),
        }),
      )
      .min(1)
      .max(channelLimits.tabs),
  }),
  output: layout,
});

export const saveChannelWidgets = endpoint({
  ...anyone,
  name: 'saveChannelWidgets',
  summary: 'Replace the widgets beside a channel’s content',
  method: 'PUT',
  path: '/api/v1/channels/{id}/widgets',
  input: edit.extend({ widgets: z.array(channelWidget).max(channelLimits.widgets) }),
  output: nothing,
});
