import type { LocationInput } from '#contract/locations.ts';
import { updateSettings } from '#modules/org/api.ts';
import {
  createAccessRole,
  createCustomField,
  createUnit,
  getProfile,
  moveUnit,
  saveUnitTypes,
  setCustomValues,
  setPersonRoles,
  setSecondaryManagers,
  showSecondaryManager,
  updateCustomField,
  updateUnit,
} from '#modules/people/api.ts';
import { createLocation, updateLocation } from '#modules/places/api.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { divisionOf } from './people.ts';
import { dayIn, daysAgo, lookUp, type Sample } from './sample.ts';

type Site = [
  street: string,
  postalCode: string,
  city: string,
  country: string,
  at: [number, number],
];

/** The streets are made up. The coordinates are those of the towns. */
const sites: Record<string, Site> = {
  Bristol: ['1 Fernhill Wharf', 'BS1 6XN', 'Bristol', 'GB', [51.455, -2.597]],
  Leeds: ['14 Turbine Court', 'LS1 4AP', 'Leeds', 'GB', [53.796, -1.548]],
  Hamburg: ['Farnweg 8', '20457', 'Hamburg', 'DE', [53.551, 9.993]],
  Lisbon: ['Rua do Feto 21', '1200-109', 'Lisbon', 'PT', [38.725, -9.15]],
  'North depot': ['Unit 3, Bracken Park', 'NE11 0RU', 'Gateshead', 'GB', [54.962, -1.602]],
  'Midlands depot': ['Unit 9, Solar Way', 'CV6 6BX', 'Coventry', 'GB', [52.407, -1.512]],
  'South depot': ['Unit 2, Meter Lane', 'RG2 0TD', 'Reading', 'GB', [51.456, -0.971]],
};

/** Gives shape to what the people file made: types of unit, addresses, fields, second managers and a limited role. */
export async function fillDirectory(now: Context, sample: Sample): Promise<void> {
  const ctx = daysAgo(now, 98);
  const seat = (role: string, department: string) =>
    found(sample.people.find((person) => person.role === role && person.department === department))
      .id;

  const unitId = await shapeUnits(ctx, now);
  await addAddresses(ctx);
  await addFields(ctx, sample);

  await updateSettings(ctx, [{ key: showSecondaryManager.key, value: true }]);
  const projectLead = seat('Project Manager', 'Project Delivery');
  for (const region of ['North', 'Midlands', 'South'])
    await setSecondaryManagers(ctx, seat('Site Surveyor', `Installations ${region}`), [
      projectLead,
    ]);

  const role = await createAccessRole(ctx, {
    name: 'Operations coordinator',
    description: 'Keeps the field teams’ records and training up to date.',
    unitId: unitId('Operations'),
    permissions: ['ADMIN_ONLY', 'MANAGE_PEOPLE', 'MANAGE_ASSIGNMENTS'],
  });
  const id = seat('People Partner', 'People Partnering');
  await setPersonRoles(ctx, {
    id,
    roles: [role.key],
    version: (await getProfile(ctx, id)).version,
  });
}

async function shapeUnits(ctx: Context, now: Context) {
  const { items } = await saveUnitTypes(ctx, {
    types: ['Division', 'Department'].map((label) => ({ label, isEnabled: true })),
  });
  const typeId = lookUp(items.map(({ id, label }) => ({ id, name: label })));
  const units = await ctx.db.selectFrom('orgUnits').select(['id', 'name', 'version']).execute();
  for (const unit of units)
    await updateUnit(ctx, {
      ...unit,
      typeId: typeId(divisionOf.has(unit.name) ? 'Department' : 'Division'),
    });

  const unitId = lookUp(units);
  const [lastWeek, effectiveDate] = [daysAgo(now, 7), dayIn(now, 45)];
  await createUnit(lastWeek, {
    name: 'Heat Pumps',
    parentId: unitId('Operations'),
    typeId: typeId('Department'),
    effectiveDate,
  });
  await moveUnit(lastWeek, {
    id: unitId('Customer Success'),
    parentId: unitId('Service'),
    effectiveDate,
  });
  return unitId;
}

async function addAddresses(ctx: Context): Promise<void> {
  const blank: Omit<LocationInput, 'name'> = {
    parentId: null,
    streetAddress: null,
    postalCode: null,
    city: null,
    state: null,
    countryCode: 'GB',
    latitude: null,
    longitude: null,
  };
  const locations = await ctx.db
    .selectFrom('locations')
    .select(['id', 'name', 'version'])
    .where('name', 'in', Object.keys(sites))
    .execute();
  const depots = await createLocation(ctx, { ...blank, name: 'UK depots' });
  for (const location of locations) {
    const [streetAddress, postalCode, city, countryCode, [latitude, longitude]] = found(
      sites[location.name],
    );
    const parentId = location.name.endsWith('depot') ? depots.id : null;
    await updateLocation(ctx, {
      ...blank,
      ...location,
      parentId,
      streetAddress,
      postalCode,
      city,
      countryCode,
      latitude,
      longitude,
    });
  }
}

async function addFields(ctx: Context, { people }: Sample): Promise<void> {
  const contract = await ctx.db
    .selectFrom('customFields')
    .select(['id', 'name', 'version'])
    .executeTakeFirstOrThrow();
  await updateCustomField(ctx, {
    ...contract,
    type: 'choice',
    options: ['Full time', 'Part time'],
    visibility: 'shown',
    isRequired: false,
  });

  const own = { visibility: 'editable', isRequired: false } as const;
  const pattern = await createCustomField(ctx, {
    ...own,
    name: 'Working pattern',
    type: 'choice',
    options: ['On site', 'Hybrid', 'Remote'],
  });
  await createCustomField(ctx, {
    ...own,
    name: 'First aid certificate expires',
    type: 'date',
    options: [],
  });
  for (const { id } of people.filter(({ persona }) => persona))
    await setCustomValues(ctx, id, [{ fieldId: pattern.id, value: 'Hybrid' }]);
}
