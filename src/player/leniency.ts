import type { ScormVersion } from '#rules/scorm/results.ts';

// Authoring tools stray from the standard's formats, and other platforms let them. A refusal would lose what the learner did.

const number = /^-?\d+(\.\d+)?$/;

/** What the engine answers to a value of the wrong form or range. */
const wrongForm = { '1.2': ['405'], '2004': ['406', '407'] };

/** SCORM 2004 wants a question's type before its response, and each right answer before the next. */
const outOfOrder = ['351', '408'];
const response = /^cmi\.interactions\.\d+\.(learner_response|correct_responses\.\d+\.pattern)$/;

/** Elements that decide no result, so any text will do. */
const described = new RegExp(
  String.raw`^cmi\.(interactions\.|comments$|comments_from_learner\.|objectives\.\d+\.(id|description)$` +
    String.raw`|(core\.lesson_)?location$|(core\.)?session_time$|(student|learner)_preference\.)`,
);

/** SCORM 1.2 allows 0 to 100, and courses that count points go past it. */
const points = /^cmi\.(core|objectives\.\d+)\.score\.(raw|min|max)$/;

/** A value as the standard writes it, where there is no doubt of what was meant. */
export function asMeant(element: string, value: string): string {
  if (/\.(lesson_|completion_|success_)?status$/.test(element)) return value.trim().toLowerCase();
  if (!/\.(score\.\w+|progress_measure)$/.test(element) || value.trim() === '') return value;
  const given = Number(value.replace(/^(\s*-?\d+),(\d{1,2}|\d{4,})\s*$/, '$1.$2'));
  // Sums of fractions come to 1.0000000000000002.
  return Math.abs(given) < 1e10 ? given.toFixed(7).replace(/\.?0+$/, '') : value;
}

/** Whether a value that the engine has refused with this code is kept all the same. */
export function isForgiven(version: ScormVersion, code: string, element: string, value: string) {
  if (response.test(element) && outOfOrder.includes(code)) return true;
  if (!wrongForm[version].includes(code)) return false;
  if (element === 'cmi.core.lesson_status') return value === 'not attempted';
  return described.test(element) || (points.test(element) && number.test(value));
}

/** What the engine gets in place of a forgiven value, if the elements that follow depend on its having one. */
export function standInFor(element: string): string | undefined {
  if (element.endsWith('.id')) return element;
  return element.endsWith('.type') ? 'other' : undefined;
}

const group = new RegExp(
  String.raw`(^|\.)(cmi|adl|nav|data|core|score|objectives|interactions|correct_responses` +
    String.raw`|student_data|(student|learner)_preference|comments_from_learner|\d+)$`,
);

/** Set `cmi.core.score`, and the engine replaces the whole group and takes no score again. So it is given a name that it refuses. */
export const nameForEngine = (element: string) => (group.test(element) ? 'cmi.unknown' : element);
