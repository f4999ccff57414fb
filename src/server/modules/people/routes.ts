import * as roles from '#contract/access-roles.ts';
import * as fields from '#contract/custom-fields.ts';
import * as contract from '#contract/people.ts';
import * as units from '#contract/units.ts';
import { route } from '#platform/http/route.ts';
import { addPerson, editPerson } from './edit-person.ts';
import { exportPeople } from './export-people.ts';
import {
  createCustomField,
  deleteCustomField,
  listCustomFields,
  listFieldValues,
  updateCustomField,
} from './fields/definitions.ts';
import { getOwnFields, setOwnFields } from './fields/values.ts';
import { getDirectorySetup, listOptions, type JobRoleNames } from './options.ts';
import { listPeople } from './read-people.ts';
import { describePerson, findAdministered, getPersonHistory } from './read-person.ts';
import { setPersonRoles } from './roles/person-roles.ts';
import { listAccessRoles, listRoleHolders } from './roles/read-roles.ts';
import { createAccessRole, deleteAccessRole, updateAccessRole } from './roles/save-role.ts';
import { cancelUnitChange, moveUnit, setUnitStatus } from './units/change-unit.ts';
import { getUnit, listUnitLevel, listUnits } from './units/read-units.ts';
import { createUnit, deleteUnit, updateUnit } from './units/save-unit.ts';
import { listUnitTypes, saveUnitTypes } from './units/types.ts';
import { updatePreferences } from './update-preferences.ts';

export const routes = (jobRoles: JobRoleNames) => [
  route(contract.listPeople, listPeople),
  route(contract.getPerson, async (ctx, { id }) => {
    await findAdministered(ctx, id);
    return describePerson(ctx, id, jobRoles);
  }),
  route(contract.addPerson, async (ctx, input) =>
    describePerson(ctx, await addPerson(ctx, input, jobRoles), jobRoles),
  ),
  route(contract.editPerson, async (ctx, input) => {
    await editPerson(ctx, input, jobRoles);
    return describePerson(ctx, input.id, jobRoles);
  }),
  route(contract.getPersonHistory, (ctx, { id }) => getPersonHistory(ctx, id, jobRoles)),
  route(contract.exportPeople, async (ctx) => ({
    fileName: 'people.csv',
    content: await exportPeople(ctx),
  })),
  route(contract.setPersonRoles, async (ctx, input) => {
    await setPersonRoles(ctx, input);
    return describePerson(ctx, input.id, jobRoles);
  }),
  route(contract.updatePreferences, updatePreferences),
  route(contract.getDirectorySetup, getDirectorySetup),
  route(contract.listDirectoryOptions, (ctx, input) => listOptions(ctx, input, jobRoles)),

  route(fields.getOwnFields, getOwnFields),
  route(fields.setOwnFields, setOwnFields),
  route(fields.listCustomFields, listCustomFields),
  route(fields.listFieldValues, listFieldValues),
  route(fields.createCustomField, createCustomField),
  route(fields.updateCustomField, updateCustomField),
  route(fields.deleteCustomField, deleteCustomField),

  route(units.listUnits, listUnits),
  route(units.listUnitLevel, listUnitLevel),
  route(units.getUnit, getUnit),
  route(units.createUnit, createUnit),
  route(units.updateUnit, updateUnit),
  route(units.moveUnit, moveUnit),
  route(units.setUnitStatus, setUnitStatus),
  route(units.cancelUnitChange, cancelUnitChange),
  route(units.deleteUnit, deleteUnit),
  route(units.listUnitTypes, listUnitTypes),
  route(units.saveUnitTypes, saveUnitTypes),

  route(roles.listAccessRoles, listAccessRoles),
  route(roles.listRoleHolders, listRoleHolders),
  route(roles.createAccessRole, createAccessRole),
  route(roles.updateAccessRole, updateAccessRole),
  route(roles.deleteAccessRole, deleteAccessRole),
];
