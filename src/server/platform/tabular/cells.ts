export const placeholder = /^(-+|–|—|n\/a|#n\/a|null|\\n|\(blank\)|\(none\))$/i;
/** Words for nothing that can also be a name or a place, so they count only where they cannot be meant. */
export const vaguePlaceholder = /^(none|na|nil|nan|unknown|tbd|\?|0000-00-00)$/i;
export const spreadsheetError = /^#(REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/** Tools that take ids for numbers write 1042 as `1042.0`, and spreadsheets mark text with a leading quote. */
export const tidyId = (id: string) => id.replace(/^'?(\d+)(?:\.0+)?$/, '$1');

export const isRoundedId = (id: string) => /^\d([.,]\d+)?e\+\d+$/i.test(id);

export const bareAddress = (text: string) =>
  (/<([^<>]+)>$/.exec(text)?.[1] ?? text.replace(/^mailto:/i, '')).toLowerCase();

const number = String.raw`(\d+(?:[.,]\d+)?)`;
const inWords = new RegExp(
  `^(?:pt)?(?:${number}\\s*h(?:ours?|rs?)?\\.?)?\\s*(?:${number}\\s*m(?:in(?:ute)?s?)?\\.?)?\\s*(?:${number}\\s*s(?:ec(?:ond)?s?)?)?$`,
);
const toNumber = (text = '0') => Number(text.replace(',', '.'));

/** A bare number is in the column's own unit. `1:30` could be hours or minutes, and is not guessed at. */
export function readMinutes(cell: string, unit: 'minutes' | 'hours'): number | undefined {
  const text = cell.toLowerCase();
  const parts = /^(\d+):(\d\d):(\d\d)$/.exec(text) ?? inWords.exec(text);
  const minutes = parts
    ? toNumber(parts[1]) * 60 + toNumber(parts[2]) + toNumber(parts[3]) / 60
    : /^\d+([.,]\d{1,2})?$/.test(text) && toNumber(text) * (unit === 'hours' ? 60 : 1);
  return minutes && minutes <= 100_000 ? Math.max(1, Math.round(minutes)) : undefined;
}
