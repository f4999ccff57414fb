import { historyReasons } from './history-import.ts';

export const taxonomySources = ['esco', 'onet', 'spreadsheet'] as const;

export const taxonomyLimits = {
  name: 300,
  description: 10_000,
  /** One O*NET occupation has 2,750 other titles. */
  labels: 5000,
  links: 1000,
  fewestLevels: 2,
  mostLevels: 10,
} as const;

/** What each publisher asks to have shown with its content. */
export const taxonomyCredits = {
  esco: 'This service uses the ESCO classification of the European Commission. Changes: names start with a capital, levels are your organisation’s own, and your administrators may have edited it.',
  onet: 'This service includes information from the O*NET® Database of the U.S. Department of Labor, Employment and Training Administration (USDOL/ETA), used under the CC BY 4.0 licence. O*NET® is a trademark of USDOL/ETA, which has not approved or tested these changes: levels are derived from its ratings, and your administrators may have edited it.',
} as const;

const { noKey, unknownPerson, twoPeople, idRounded, idLostZeros, ownRecord, wrongCellCount } =
  historyReasons;

/** Why a row or a cell of an organisation's spreadsheet was not used. */
export const taxonomyReasons = {
  noKey,
  unknownPerson,
  twoPeople,
  idRounded,
  idLostZeros,
  ownRecord,
  wrongCellCount,
  noSkill: 'The row names no skill.',
  noRole: 'The row names no job role.',
  noLevel: 'The row has no level.',
  tooLong: 'This is longer than {{max, number}} characters.',
  damaged: '“{{value}}” is a spreadsheet’s error, or has characters that were lost on saving.',
  repeated: 'Row {{row}} already has “{{value}}”.',
  unknownSkill:
    '“{{value}}” is neither in your table of skills nor a skill here. Add it, or correct its spelling.',
  unknownSkillId: 'No skill has the id “{{value}}”.',
  unknownRoleId: 'No job role has the id “{{value}}”.',
  retiredSkill: '“{{value}}” is retired. Restore it first.',
  unknownLevel: '“{{value}}” is not a level. Use its number, or one of: {{options}}.',
  unknownNeed: '“{{value}}” does not say whether the skill is required. Use Required or Optional.',
} as const;
export type TaxonomyReason = keyof typeof taxonomyReasons;
