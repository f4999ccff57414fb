import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { idParam, instant, nothing, pageOf, searchingBy, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { kindList, mediaFile, picture } from './media.ts';

const libraryFile = z.object({
  file: mediaFile,
  title: z.string(),
  /** For an image, ready to be chosen. */
  picture: picture.nullable(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  /** How many cards and other things use it. */
  uses: z.int(),
  addedAt: instant,
});
export type LibraryFile = z.output<typeof libraryFile>;

export const listLibraryFiles = endpoint({
  name: 'listLibraryFiles',
  summary: 'Search the media hub',
  method: 'GET',
  path: '/api/v1/library-files',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    ...searchingBy(24),
    kinds: kindList,
    sort: z.enum(['newest', 'title']).default('newest'),
  }),
  output: pageOf(libraryFile),
});

export const saveLibraryFile = endpoint({
  name: 'saveLibraryFile',
  summary: 'Put a file that you uploaded into the media hub, or describe one that is there',
  method: 'PUT',
  path: '/api/v1/library-files/{id}',
  access: ['MANAGE_MEDIA'],
  feature: 'core',
  input: z.object({ id: idParam, title: title(255), alt: text(300).default('') }),
  output: nothing,
});

export const removeLibraryFile = endpoint({
  name: 'removeLibraryFile',
  summary: 'Take a file out of the media hub. Whatever uses it keeps it',
  method: 'DELETE',
  path: '/api/v1/library-files/{id}',
  access: ['MANAGE_MEDIA'],
  feature: 'core',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const searchStockPhotos = endpoint({
  name: 'searchStockPhotos',
  summary: 'Search Unsplash, 30 photos at a time. With no words, its featured photos',
  method: 'GET',
  path: '/api/v1/stock-photos',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    q: text(limits.searchText).default(''),
    page: z.coerce.number<number>().int().min(1).max(200).default(1),
  }),
  output: z.object({
    items: z.array(z.object({ picture, downloadPath: z.string() })),
    hasMore: z.boolean(),
  }),
});

export const chooseStockPhoto = endpoint({
  name: 'chooseStockPhoto',
  summary: 'Tell Unsplash that a photo was chosen, as its terms ask',
  method: 'POST',
  path: '/api/v1/stock-photos/downloads',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ downloadPath: text(2000).regex(/^\/photos\/[\w-]+\/download(\?.*)?$/) }),
  output: nothing,
});
