export { countedEvidenceFor, currentLevels } from './current-levels.ts';
export { findHeldSkills, findSkillsHeldBy, levelsIn, type HeldSkill } from './held-skills.ts';
export { createCategory } from './editing/edit-categories.ts';
export { createSkill, setRetired } from './editing/edit-skill.ts';
export { mergeSkill } from './editing/merge-skill.ts';
export { checkVersion, distinctLabels, lockTaxonomy } from './editing/shared.ts';
export {
  evidenceRecorded,
  levelRemoved,
  levelsRenumbered,
  retirementChanged,
  skillsMerged,
} from './events.ts';
export { looseKey, skillFinder, type SkillFinder } from './find-by-name.ts';
export { EditionMerger, readEdition, writeEdition } from './import/editions.ts';
export { savePeopleSkills, type PersonSkill } from './import/save-people-skills.ts';
export { saveSkills } from './import/save-skills.ts';
export {
  idsByExternalId,
  successors,
  type GivenSkill,
  type Link,
  type SkillSet,
} from './import/skill-set.ts';
export { checkSkillLevels, checkSkills, defaultLevel, listLevels } from './levels.ts';
export { recordPastEvidence, redateEvidence, withdrawEvidence } from './past-evidence.ts';
export { listGoals, setGoal } from './goals.ts';
export { recordEvidence, setConfirmers, undeclareSkill } from './record-evidence.ts';
export { keepIndex, readInPages } from './keep-index.ts';
