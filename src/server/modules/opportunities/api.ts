export { checkDeadlines, checkOrderOfDays } from './check-fields.ts';
export { choosable } from './choices.ts';
export {
  describeOpportunity,
  findOpportunity,
  holdOpportunity,
  linkToOpportunity,
  lockOpportunity,
  requirementsOf,
  selectOpportunities,
} from './find-opportunity.ts';
export { hasBeenOpen, isManaged, isOpen, isOwnedBy, mayBrowse, phaseOf } from './policy.ts';
export {
  checkComplete,
  closeOpportunity,
  deleteDraft,
  opportunityClosed,
  publishOpportunity,
} from './publish.ts';
export { createOpportunity, setPlacesTaken, updateOpportunity } from './save-opportunity.ts';
export { addMark, findAspirations } from './marks.ts';
export {
  capacityFacet,
  cataloguesOf,
  openCatalogue,
  skillFacet,
  treeFacet,
  type Catalogue,
} from './search/catalogue.ts';
export {
  familyValue,
  renameWishedFamily,
  setCareerPreferences,
  withValueReplaced,
} from './search/preferences.ts';
export { countFound, foundBy, searchCatalogue } from './search/search.ts';
export { maxAspirations, showsDepartmentsOn } from './settings.ts';
