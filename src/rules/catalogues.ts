/** What a catalogue's columns mean, and the names by which each is known, without case, spaces or signs. */
export const catalogueColumns = {
  id: 'id courseid externalid contentid code coursecode sku',
  title: 'title coursetitle name coursename',
  url: 'url courseurl launchurl ssourl link address deeplink',
  description: 'description coursedescription shortdescription summary',
  minutes: 'duration durationminutes durationinminutes durationmin minutes length',
  hours: 'hours durationhours durationinhours',
  language: 'language lang locale',
  provider: 'provider publisher vendor',
  skills: 'skills skill topics',
} as const;
export type CatalogueColumn = keyof typeof catalogueColumns;

export const catalogueRows = 50_000;

/** Why a row is left out, or a value in it. */
export const catalogueReasons = {
  required: 'This is empty.',
  tooLong: 'This is longer than {{max, number}} characters.',
  tooManyCells: 'The row has more cells than there are columns. A separator may need quoting.',
  repeated: 'Row {{row}} has the same id.',
  url: '“{{value}}” is not a web address.',
  duration: '“{{value}}” is not a duration such as 90, 1:30:00 or 1h 30m, and is left out.',
  language: '“{{value}}” is not a known language, and is left out.',
  skill: 'No skill is named “{{value}}”, so it is left out.',
  hasDraft: 'Someone is editing this course here. Publish or discard their changes first.',
} as const;
export type CatalogueReason = keyof typeof catalogueReasons;
