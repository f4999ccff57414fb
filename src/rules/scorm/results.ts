export const scormVersions = ['1.2', '2004'] as const;
export type ScormVersion = (typeof scormVersions)[number];

/** What a course has said of one item, or of itself. Finishing and passing are separate facts. */
export interface Mark {
  completion: 'completed' | 'incomplete' | 'unknown';
  success: 'passed' | 'failed' | 'unknown';
  /** From 0 to 100. */
  score: number | null;
  /** From 0 to 100. */
  percent: number;
}

export const noMark: Mark = { completion: 'unknown', success: 'unknown', score: null, percent: 0 };

/** What a course must report for its card to be completed. */
export const completionRules = ['not_failed', 'passed', 'completed', 'both'] as const;
export type CompletionRule = (typeof completionRules)[number];

export function meetsRule(
  rule: CompletionRule,
  { completion, success }: Pick<Mark, 'completion' | 'success'>,
): boolean {
  const [isCompleted, isPassed] = [completion === 'completed', success === 'passed'];
  return {
    not_failed: isPassed || (isCompleted && success !== 'failed'),
    passed: isPassed,
    completed: isCompleted,
    both: isCompleted && isPassed,
  }[rule];
}

export const attemptStatuses = ['in_progress', 'completed', 'passed', 'failed'] as const;
export type AttemptStatus = (typeof attemptStatuses)[number];

/** What the manifest asks of one item. Both are from 0 to 100. */
export interface Demands {
  passMark: number | null;
  completionThreshold: number | null;
}

export type Values = Readonly<Record<string, string | undefined>>;

const numberIn = (text: string | undefined) =>
  text?.trim() && Number.isFinite(Number(text)) ? Number(text) : null;

/** Rounded, because 0.57 * 100 falls just short of 57. */
export const asPercent = (share: number) =>
  Math.min(100, Math.max(0, Math.round(share * 1e6) / 1e4));

function scoreIn(values: Values, prefix: string) {
  const [raw = null, min, max] = ['raw', 'min', 'max'].map((key) =>
    numberIn(values[`${prefix}.${key}`]),
  );
  const [low, high] = [min ?? 0, max ?? 100];
  // Points with no maximum say nothing of how well someone did.
  if (raw === null || (raw > 100 && !max)) return { raw: null, high, percent: null };
  return { raw, high, percent: asPercent(high > low ? (raw - low) / (high - low) : raw / 100) };
}

function markOf12(values: Values, { passMark }: Demands): Mark {
  let status = values['cmi.core.lesson_status'] ?? 'not attempted';
  const { raw, high, percent: score } = scoreIn(values, 'cmi.core.score');
  // A mastery score of 80 cannot be meant for a raw score out of 10, or out of 250.
  const compared = passMark !== null && (passMark > high || high > 100) ? score : raw;
  // A course that says `failed` may have a reason besides the score, and one that says `incomplete` is not over.
  if (passMark !== null && compared !== null && status !== 'failed' && status !== 'incomplete')
    status = compared >= passMark ? 'passed' : 'failed';

  const isOver = ['completed', 'passed', 'failed'].includes(status);
  return {
    completion: isOver ? 'completed' : status === 'incomplete' ? 'incomplete' : 'unknown',
    success: status === 'passed' || status === 'failed' ? status : 'unknown',
    score,
    percent: isOver ? 100 : 0,
  };
}

function markOf2004(values: Values, { passMark, completionThreshold }: Demands): Mark {
  const scaled = numberIn(values['cmi.score.scaled']);
  const measure = numberIn(values['cmi.progress_measure']);
  const score = scaled === null ? scoreIn(values, 'cmi.score').percent : asPercent(scaled);
  const percent = asPercent(measure ?? 0);

  let completion = values['cmi.completion_status'];
  if (completionThreshold !== null && measure !== null)
    completion = percent >= completionThreshold ? 'completed' : 'incomplete';
  let success = values['cmi.success_status'];
  if (passMark !== null)
    success = scaled === null ? 'unknown' : asPercent(scaled) >= passMark ? 'passed' : 'failed';

  return {
    completion: completion === 'completed' || completion === 'incomplete' ? completion : 'unknown',
    success: success === 'passed' || success === 'failed' ? success : 'unknown',
    score,
    percent: completion === 'completed' ? 100 : percent,
  };
}

export const markOf = (version: ScormVersion, values: Values, demands: Demands) =>
  (version === '1.2' ? markOf12 : markOf2004)(values, demands);

/** Many courses say `incomplete` whenever they open. That takes back nothing, and only a pass replaces a failure. */
export function keepEarned(before: Mark, now: Mark): Mark {
  const wasPassed = before.success === 'passed';
  const best = Math.max(before.score ?? -1, now.score ?? -1);
  return {
    completion:
      before.completion === 'completed' || now.completion === 'unknown'
        ? before.completion
        : now.completion,
    success: wasPassed || now.success === 'unknown' ? before.success : now.success,
    score: wasPassed && best >= 0 ? best : (now.score ?? before.score),
    percent: Math.max(before.percent, now.percent),
  };
}

const mean = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

export const isDone = (mark: Mark) => mark.completion === 'completed' || mark.success === 'passed';

/** The mark of a course that has no rules of its own: every item must be done, and none failed. */
export function rollUp(marks: readonly Mark[]): Mark {
  const [first = noMark] = marks;
  if (marks.length <= 1) return first;

  const isOver = marks.every((mark) => isDone(mark));
  const has = (success: Mark['success']) => marks.some((mark) => mark.success === success);
  const isBegun = marks.some((mark) => mark.completion !== 'unknown');
  const scores = marks.flatMap(({ score }) => score ?? []);
  return {
    completion: isOver ? 'completed' : isBegun ? 'incomplete' : 'unknown',
    success: has('failed') ? 'failed' : isOver && has('passed') ? 'passed' : 'unknown',
    score: scores.length > 0 ? mean(scores) : null,
    percent: mean(marks.map((mark) => (isDone(mark) ? 100 : mark.percent))),
  };
}
