/** Refusals about importing and editing skills, categories, levels and job roles. */
export const taxonomyProblems = {
  taxonomyNotRecognised: [
    422,
    '“{{file}}” holds no table that can be imported. Use the downloads of ESCO or O*NET, or a spreadsheet with a column named Skill or Role.',
  ],
  taxonomyColumnMissing: [422, '“{{file}}” has no column named {{column}}.'],
  taxonomyValueMissing: [422, 'Row {{row}} of “{{file}}” has no {{column}}.'],
  taxonomyValueUnknown: [
    422,
    'Row {{row}} of “{{file}}” has “{{value}}” as its {{column}}. It must be one of: {{options}}.',
  ],
  taxonomyRatingInvalid: [
    422,
    'Row {{row}} of “{{file}}” has “{{value}}” as its rating. It must be a number from 0 to {{max}}.',
  ],
  taxonomyRepeatedTable: [
    422,
    '“{{file}}” repeats a table that another file holds. Import one language and edition at a time.',
  ],
  taxonomyOnlyRelations: [
    422,
    'These files hold only relations. Add the download that has the skills and occupations.',
  ],
  taxonomyNoKeyColumn: [
    422,
    '“{{file}}” seems to list people by name. Add a column named Employee ID or Email, since names can repeat.',
  ],
  taxonomyNoSkillColumn: [
    422,
    '“{{file}}” lists people, but no skills. Add a column named Skill, or name its columns after skills that are already here.',
  ],
  taxonomyOtherScale: [
    422,
    'Row {{row}} of “{{file}}” has level {{value}}, but your organisation has {{limit}} levels. Set up your levels first, or write their names in the file.',
  ],
  skillWasMerged: [409, 'This skill has been merged into another. Use that one.'],
  tooManyLevels: [409, 'There can be at most {{limit}} levels.'],
  tooFewLevels: [409, 'Keep at least {{limit}} levels.'],
} as const;
