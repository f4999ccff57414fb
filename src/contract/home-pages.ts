import { z } from 'zod';
import { feedLimits, homeAreas, homeContainers, widgetTypes } from '#rules/feed.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, instant, named, nothing, text, title } from './common.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { readers } from './feed.ts';

const widget = z.object({
  type: z.enum(widgetTypes),
  /** The `simple` container has one column, and takes no notice of this. */
  area: z.enum(homeAreas).default('main'),
  /** These two are an announcement's. */
  title: text(120).default(''),
  text: text(2000).default(''),
  /** Of an `extension`. If that has gone, the widget takes no room. */
  extensionId: id.optional(),
});
export type Widget = z.output<typeof widget>;

const arrangement = z.object({
  container: z.enum(homeContainers),
  widgets: z.array(widget).max(feedLimits.widgets),
});
export type Arrangement = z.output<typeof arrangement>;

const design = arrangement.extend({
  /** With none, it is for everyone whom no other home page takes. */
  groupIds: z.array(id).max(50).default([]),
});
export type Design = z.output<typeof design>;

export const getHome = endpoint({
  ...readers,
  name: 'getHome',
  summary: 'The widgets of one’s own home page',
  method: 'GET',
  path: '/api/v1/me/home',
  standings: openTo.anyProxy,
  input: nothing,
  output: arrangement,
});

const editors = { access: ['EDIT_LANDING_PAGE'], feature: 'core' } as const;

export const listHomePages = endpoint({
  ...editors,
  name: 'listHomePages',
  summary:
    'Every home page as it was last saved. Someone in several groups gets the first that fits',
  method: 'GET',
  path: '/api/v1/home-pages',
  input: nothing,
  output: z.object({
    /** What people get when no published page is for them. */
    builtIn: arrangement,
    items: z.array(
      design.extend({
        ...named.shape,
        groups: z.array(named),
        publishedAt: instant.nullable(),
        hasUnpublishedChanges: z.boolean(),
        version: z.int(),
      }),
    ),
  }),
});
export type HomePage = OutputOf<typeof listHomePages>['items'][number];

const fields = design.extend({ name: title(80), isPublished: z.boolean().default(false) });

export const createHomePage = endpoint({
  ...editors,
  name: 'createHomePage',
  summary: 'Add a home page, as a draft unless it `isPublished`',
  method: 'POST',
  path: '/api/v1/home-pages',
  status: 201,
  input: fields,
  output: z.object({ id }),
});

export const updateHomePage = endpoint({
  ...editors,
  name: 'updateHomePage',
  summary: 'Save a home page’s draft. People see it once it `isPublished`',
  method: 'PUT',
  path: '/api/v1/home-pages/{id}',
  input: fields.extend({ id: idParam, version: z.int() }),
  output: z.object({ id }),
});

const onePage = { ...editors, input: z.object({ id: idParam }), output: nothing } as const;

export const unpublishHomePage = endpoint({
  ...onePage,
  name: 'unpublishHomePage',
  summary: 'Take a home page out of use, and keep its draft',
  method: 'DELETE',
  path: '/api/v1/home-pages/{id}/publication',
});

export const deleteHomePage = endpoint({
  ...onePage,
  name: 'deleteHomePage',
  summary: 'Delete a home page',
  method: 'DELETE',
  path: '/api/v1/home-pages/{id}',
});

export const orderHomePages = endpoint({
  ...editors,
  name: 'orderHomePages',
  summary: 'Put the home pages in order. Any that are not named follow',
  method: 'PUT',
  path: '/api/v1/home-page-order',
  input: z.object({ ids: z.array(id).max(feedLimits.layouts) }),
  output: nothing,
});
