export { checkColleagues, colleague, searchColleagues } from './colleagues.ts';
export { createPerson } from './create-person.ts';
export { actorName, findNames, lockDirectory, peopleMatching, reportsOf } from './directory.ts';
export { directoryItemDeleting, peopleChanged } from './events.ts';
export { exportPeople } from './export-people.ts';
export { createCustomField, updateCustomField } from './fields/definitions.ts';
export {
  checkOwnValues,
  listRequiredFields,
  missingRequiredFields,
  setCustomValues,
} from './fields/values.ts';
export { personFinder } from './find-by-key.ts';
export { grantDefaultPermissions } from './grant-default-permissions.ts';
export { importPeople, type ImportReport } from './import/import-people.ts';
export { importUnattended } from './import/import-unattended.ts';
export type { JobRoleNames } from './options.ts';
export {
  holdersOf,
  holdsAll,
  isInReach,
  loadActor,
  loadPermissions,
  mayManageAccountOf,
  permissionsOf,
  systemActor,
} from './policy.ts';
export { getProfile } from './read-people.ts';
export { findAdministered } from './read-person.ts';
export { setPersonRoles } from './roles/person-roles.ts';
export { createAccessRole } from './roles/save-role.ts';
export { setSecondaryManagers, showSecondaryManager } from './secondary-managers.ts';
export { setJobRoles } from './set-job-roles.ts';
export { moveUnit } from './units/change-unit.ts';
export { createUnit, ensureUnit, updateUnit } from './units/save-unit.ts';
export { unitsWithin } from './units/tree.ts';
export { saveUnitTypes } from './units/types.ts';
export { updatePerson } from './update-person.ts';
export {
  findLeadership,
  findTeam,
  leads,
  managersOf,
  reportsOfKind,
  teamLeaders,
  teamOf,
  type Team,
} from './teams.ts';
export { setDelegates } from './delegates.ts';
export { findTimeZone } from './time-zone.ts';
export { peopleKnownAt } from './former-names.ts';
export { unitsKnownAt } from './units/former-units.ts';
