import * as contract from '#contract/people.ts';
import { route } from '#platform/http/route.ts';
import { setPersonRoles } from './access-roles.ts';
import { exportPeople } from './export-people.ts';
import { getPerson, listPeople } from './read-people.ts';
import { createUnit, listUnits, moveUnit } from './units.ts';
import { updatePreferences } from './update-preferences.ts';

export const routes = [
  route(contract.listPeople, listPeople),
  route(contract.getPerson, (ctx, { id }) => getPerson(ctx, id)),
  route(contract.exportPeople, async (ctx) => ({
    fileName: 'people.csv',
    content: await exportPeople(ctx),
  })),
  route(contract.setPersonRoles, async (ctx, input) => {
    await setPersonRoles(ctx, input);
    return getPerson(ctx, input.id);
  }),
  route(contract.updatePreferences, updatePreferences),
  route(contract.listUnits, listUnits),
  route(contract.createUnit, createUnit),
  route(contract.moveUnit, moveUnit),
];
