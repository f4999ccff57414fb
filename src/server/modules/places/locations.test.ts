import { expect, test } from 'vitest';
import { createGroup } from '#contract/groups.ts';
import {
  createLocation,
  deleteLocation,
  listCountries,
  listLocations,
  suggestCities,
  updateLocation,
} from '#contract/locations.ts';
import { listPeople } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('locations are checked, paged, named in the reader’s language, and kept while in use', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  await org.importPeople('id,name,location,country\n1,Bo Berg,Plant,Germany');
  const bo = await org.employee('1');
  const europe = await admin.call(createLocation, { name: 'Europe' });
  const [town] = (await admin.call(suggestCities, { q: 'koln', countryCode: 'DE' })).items;
  expect([town.name, Math.round(town.latitude), Math.round(town.longitude)]).toEqual([
    'Köln',
    51,
    7,
  ]);
  const office = await admin.call(createLocation, { ...town, parentId: europe.id });

  const first = await bo.call(listLocations, { pageSize: 2, language: 'fr' });
  const [plant] = first.locations;
  expect(plant).toMatchObject({ name: 'Plant', countryCode: 'DE', country: 'Allemagne', level: 1 });
  expect(
    await bo.call(listLocations, { pageSize: 2, searchAfter: first.searchAfter }),
  ).toMatchObject({
    locations: [{ name: 'Köln', country: 'Germany', level: 2, latitude: town.latitude }],
    searchAfter: null,
  });
  const countries = (await bo.call(listCountries, { language: 'de' })).items;
  expect(countries.slice(0, 2).map(({ name }) => name)).toEqual(['Afghanistan', 'Ägypten']);
  expect(countries.filter(({ code }) => ['EU', 'UK', 'DD'].includes(code))).toEqual([]);

  for (const [changes, refusal] of [
    [{ latitude: 91, longitude: 0 }, 'latitude tooLarge'],
    [{ latitude: 0 }, 'longitude bothCoordinates'],
    [{ countryCode: 'ZZ' }, 'countryCode countryCode'],
    [{ name: 'plant' }, 'name nameTaken'],
    [{ parentId: office.id }, 'parentId insideItself'],
  ])
    expect(await admin.refusal(updateLocation, { ...europe, version: 1, ...changes })).toBe(
      `invalidInput ${refusal}`,
    );
  await admin.call(updateLocation, { ...plant, parentId: europe.id });
  expect((await admin.call(listPeople, { locationId: europe.id })).total).toBe(1);

  const named = await admin.call(createLocation, { name: 'Named' });
  await admin.call(createGroup, {
    name: 'X',
    access: 'mandatory',
    rule: { conditions: [{ field: 'location', ids: [named.id] }] },
  });
  const refusals = [];
  for (const location of [plant, europe, named, office])
    refusals.push(await admin.refusal(deleteLocation, location));
  expect(refusals).toEqual(['locationInUse', 'locationInUse', 'usedByGroupRule', 'not refused']);
});
