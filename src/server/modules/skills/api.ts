export { findHeldSkills, type HeldSkill } from './held-skills.ts';
export { checkSkillLevels, defaultLevel } from './levels.ts';
export { recordEvidence } from './record-evidence.ts';
export { idsByExternalId, saveSkills, type Link, type SkillSet } from './save-skills.ts';
