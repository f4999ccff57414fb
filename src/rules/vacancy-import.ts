/** In the order of the template's columns. */
export const vacancyColumns = [
  'reference',
  'title',
  'job_role',
  'description',
  'required_skills',
  'optional_skills',
  'locations',
  'departments',
  'owners',
  'positions',
  'workplace_model',
  'job_type',
  'schedule',
  'level',
  'career_track',
  'opens_on',
  'application_deadline',
  'closes_on',
  'start_date',
  'time_zone',
  'apply_url',
  'certificate',
  'status',
] as const;
export type VacancyColumn = (typeof vacancyColumns)[number];

export const vacancyUses = [...vacancyColumns, 'ignore'] as const;
export type VacancyUse = (typeof vacancyUses)[number];

export const vacancyOutcomes = ['created', 'updated', 'unchanged', 'rejected'] as const;

export const mostVacancyRows = 2000;

/** Why a row of a vacancy file was rejected, where no field error or problem says it. */
export const vacancyReasons = {
  wrongCellCount:
    'The row has {{found}} values, but there are {{expected}} columns. A separator may be missing, or a value may need quotation marks.',
  noReference: 'The row has no reference.',
  referenceRepeated: 'Row {{row}} has the same reference.',
  referenceRounded:
    'The reference “{{value}}” was rounded by a spreadsheet. Format the column as text and export it again.',
  referenceLostZeros:
    'The reference “{{value}}” looks like {{existing}} with different leading zeros. Format the column as text and export it again.',
  damaged: '“{{value}}” is a spreadsheet’s error, or has characters that could not be read.',
  noTitle: 'A new vacancy needs a title or a job role.',
  unknownName: 'Nothing here is called “{{value}}”. Check its spelling, or add it first.',
  ambiguousName: 'Several are called “{{value}}”. Leave the cell empty, and choose one afterwards.',
  unknownOwner: 'Nobody who works here has the e-mail address or employee id “{{value}}”.',
  unknownLevel: '“{{value}}” is not a level. Use its number, or one of: {{options}}.',
  unknownOption: '“{{value}}” is not one of: {{options}}.',
  badNumber: '“{{value}}” is not a whole number.',
  badDate: '“{{value}}” is not a date.',
  neverPublished: 'This vacancy has not been published here, so it cannot be closed.',
  alreadyPublished: 'This vacancy has been published, so it cannot be a draft again.',
} as const;
export type VacancyReason = keyof typeof vacancyReasons;
