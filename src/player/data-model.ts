import type { ScormItem } from '#contract/scorm-course.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { limits } from '#rules/limits.ts';
import { isDone, type ScormVersion } from '#rules/scorm/results.ts';
import { asClock } from '#rules/scorm/times.ts';
import type { Item } from './snapshot.ts';

/** The elements that the two versions name differently. */
export const names = {
  '1.2': {
    exit: 'cmi.core.exit',
    sessionTime: 'cmi.core.session_time',
    bookmark: 'cmi.core.lesson_location',
  },
  '2004': { exit: 'cmi.exit', sessionTime: 'cmi.session_time', bookmark: 'cmi.location' },
};

const suspendData = 'cmi.suspend_data';

export const longestValue = 64_000;

/** Real courses overrun the standard's limits on these, and cutting them short loses the learner's place. */
export const roomFor = (version: ScormVersion, element: string) =>
  new Map([
    [suspendData, limits.scormSuspendData],
    [names[version].bookmark, 4096],
  ]).get(element);

export const valueIn = (item: Item, element: string) =>
  element === suspendData ? item.suspendData : (item.values[element] ?? '');

/** The item after a value has been set. It is the same object if that changed nothing. */
export function withValue(item: Item, element: string, value: string): Item {
  const [, position, field] =
    /^cmi\.interactions\.(0|[1-9]\d{0,3})\.([\w.]{1,100})$/.exec(element) ?? [];
  if (position && field) {
    if (item.answers[position]?.[field] === value) return item;
    const fields = { ...item.answers[position], [field]: value.slice(0, longestValue) };
    return { ...item, answers: { ...item.answers, [position]: fields } };
  }
  if (element === suspendData)
    return item.suspendData === value ? item : { ...item, suspendData: value };
  if (item.values[element] === value || !/^[\w.]{1,120}$/.test(element)) return item;
  return { ...item, values: { ...item.values, [element]: value.slice(0, longestValue) } };
}

export const withoutValues = (item: Item, isDropped: (element: string) => boolean): Item => ({
  ...item,
  values: Object.fromEntries(Object.entries(item.values).filter(([name]) => !isDropped(name))),
});

/** A record needs its `id` first and its `type` next, and records must be made in order. */
const sortKey = (element: string) =>
  element
    .replace(/\.id$/, '.!')
    .replace(/\.type$/, '.#')
    .replaceAll(/\d+/g, (digits) => digits.padStart(5, '0'));

/** All that an item has set, in an order in which it can be set again. */
export function valuesToRestore(item: Item): [element: string, value: string][] {
  const answers = Object.entries(item.answers).flatMap(([position, fields]) =>
    Object.entries(fields).map(([field, value]): [string, string] => [
      `cmi.interactions.${position}.${field}`,
      value,
    ]),
  );
  const suspended: [string, string][] = item.suspendData ? [[suspendData, item.suspendData]] : [];
  return [...Object.entries(item.values), ...answers, ...suspended]
    .map((pair) => ({ pair, key: sortKey(pair[0]) }))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ pair }) => pair);
}

/** Whether an item closed itself with no wish to be resumed. Forgetting to say `suspend` never costs unfinished work. */
export function isOver(version: ScormVersion, { hasEnded, values, mark }: Item): boolean {
  const exit = values[names[version].exit] ?? '';
  if (!hasEnded || exit === 'suspend' || exit === 'logout') return false;
  return exit !== '' || isDone(mark) || mark.success === 'failed';
}

/** The read-only elements that tell a course who is there, and on what terms. */
export function launchValues(
  { course: { version }, learner, mode }: ScormLaunch,
  asked: ScormItem,
  item: Item,
): [element: string, value: string][] {
  const isNew = Object.keys(item.values).length === 0 && item.suspendData === '';
  const entry = isNew ? 'ab-initio' : isOver(version, item) ? '' : 'resume';
  const [lessonMode, credit] = mode === 'review' ? ['review', 'no-credit'] : ['normal', 'credit'];
  const scaled = (percent: number | null, by: number) =>
    percent === null ? '' : String(percent / by);

  const values =
    version === '1.2'
      ? {
          'cmi.core.student_id': learner.id,
          'cmi.core.student_name': learner.name,
          'cmi.core.entry': entry,
          'cmi.core.lesson_mode': lessonMode,
          'cmi.core.credit': credit,
          'cmi.core.total_time': asClock(item.seconds),
          'cmi.student_data.mastery_score': scaled(asked.passMark, 1),
          'cmi.student_data.max_time_allowed': asked.timeAllowed,
          'cmi.student_data.time_limit_action': asked.timeLimitAction,
        }
      : {
          'cmi.learner_id': learner.id,
          'cmi.learner_name': learner.name,
          'cmi.entry': entry,
          'cmi.mode': lessonMode,
          'cmi.credit': credit,
          'cmi.total_time': `PT${isNew ? 0 : item.seconds}S`,
          'cmi.scaled_passing_score': scaled(asked.passMark, 100),
          'cmi.completion_threshold': scaled(asked.completionThreshold, 100),
          'cmi.max_time_allowed': asked.timeAllowed,
          'cmi.time_limit_action': asked.timeLimitAction,
        };
  return Object.entries({ ...values, 'cmi.launch_data': asked.launchData }).filter(
    ([element, value]) => value !== '' || element.endsWith('.entry'),
  );
}
