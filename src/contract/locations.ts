import { z } from 'zod';
import { countryCodes } from '#rules/countries.ts';
import { limits } from '#rules/limits.ts';
import { id, idParam, language, named, nothing, pageOf, searching, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { optionalText } from './optional-text.ts';

const administrators = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

const location = named.extend({
  streetAddress: z.string().nullable(),
  postalCode: z.string().nullable(),
  city: z.string().nullable(),
  state: z.string().nullable(),
  countryCode: z.string().nullable(),
  /** In the language asked for. It is as a people file wrote it, if that named no known country. */
  country: z.string().nullable(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  parent: named.nullable(),
  /** 1 at the top. */
  level: z.int(),
  hasChild: z.boolean(),
  version: z.int(),
});

/** For the names of countries. It is the organisation's if it is left out. */
const inLanguage = { language: language.optional() };

export const listLocations = endpoint({
  name: 'listLocations',
  summary: 'Every location, a page at a time. Pass `searchAfter` back until it is null',
  method: 'GET',
  path: '/api/v1/locations',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    ...inLanguage,
    pageSize: z.coerce.number<number>().int().min(1).max(limits.pageSize).default(150),
    searchAfter: idParam.optional(),
  }),
  output: z.object({ locations: z.array(location), searchAfter: id.nullable() }),
});

export const listCountries = endpoint({
  name: 'listCountries',
  summary: 'Countries with their ISO 3166-1 codes, named and sorted in a language',
  method: 'GET',
  path: '/api/v1/countries',
  access: 'signed-in',
  feature: 'core',
  input: z.object(inLanguage),
  output: z.object({ items: z.array(z.object({ code: z.string(), name: z.string() })) }),
});

export const searchLocations = endpoint({
  ...administrators,
  name: 'searchLocations',
  summary: 'Locations by name or city, sorted by name',
  method: 'GET',
  path: '/api/v1/location-search',
  input: z.object({ ...searching, ...inLanguage }),
  output: pageOf(location),
});

export const suggestCities = endpoint({
  access: 'signed-in',
  feature: 'core',
  name: 'suggestCities',
  summary: 'Towns whose name starts with the text, with coordinates from GeoNames (CC BY 4.0)',
  method: 'GET',
  path: '/api/v1/cities',
  input: z.object({ q: text(limits.searchText).default(''), countryCode: text(2).optional() }),
  output: z.object({
    items: z.array(
      named.extend({
        state: z.string().nullable(),
        countryCode: z.string(),
        latitude: z.number(),
        longitude: z.number(),
      }),
    ),
  }),
});

const degrees = (most: number) => z.number().min(-most).max(most).nullable().default(null);

const locationInput = z.object({
  name: title(200),
  parentId: id.nullable().default(null),
  streetAddress: optionalText(200).default(null),
  postalCode: optionalText(20).default(null),
  city: optionalText(200).default(null),
  state: optionalText(200).default(null),
  countryCode: z
    .string()
    .toUpperCase()
    .refine((code) => countryCodes().includes(code), 'countryCode')
    .nullable()
    .default(null),
  latitude: degrees(90),
  longitude: degrees(180),
});
export type LocationInput = z.output<typeof locationInput>;

export const createLocation = endpoint({
  ...administrators,
  name: 'createLocation',
  summary: 'Add a location',
  method: 'POST',
  path: '/api/v1/locations',
  status: 201,
  input: locationInput,
  output: named,
});

export const updateLocation = endpoint({
  ...administrators,
  name: 'updateLocation',
  summary: 'Replace a location’s name, address, place in the hierarchy and coordinates',
  method: 'PUT',
  path: '/api/v1/locations/{id}',
  input: locationInput.extend({ id: idParam, version: z.int32() }),
  output: named,
});

export const deleteLocation = endpoint({
  ...administrators,
  name: 'deleteLocation',
  summary: 'Delete a location that nothing uses',
  method: 'DELETE',
  path: '/api/v1/locations/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});
