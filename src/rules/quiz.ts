export const questionTypes = [
  'single_choice',
  'multiple_choice',
  'true_false',
  'short_answer',
  'ordering',
] as const;
export type QuestionType = (typeof questionTypes)[number];

/**
 * When a learner sees right answers and feedback. `at_end` is once they have passed or have no attempt left. Until then
 * they get only a score, since even a mark gives away a true-or-false answer. `marks_first` shows the marks meanwhile.
 */
export const answerPolicies = ['at_end', 'marks_first', 'each_attempt', 'never'] as const;
export type AnswerPolicy = (typeof answerPolicies)[number];

/** `completed` is for a quiz with no pass mark. */
export const outcomes = ['completed', 'passed', 'failed'] as const;
export type Outcome = (typeof outcomes)[number];

export const assessmentStatuses = ['registered', 'in_progress', ...outcomes] as const;
export type AssessmentStatus = (typeof assessmentStatuses)[number];

export interface Question {
  id: string;
  type: QuestionType;
  text: string;
  points: number;
  feedback: string;
  /** Without one, it is always asked. */
  poolId: string | null;
  /** The choices, or the items to order in their right order. */
  options: { id: string; text: string; isCorrect: boolean }[];
  keepsOrder: boolean;
  isTrue: boolean | null;
  accepted: string[];
  matchesCase: boolean;
  matchesAccents: boolean;
}

export interface Quiz {
  questions: Question[];
  pools: { id: string; name: string; draw: number }[];
  passMark: number | null;
  maxAttempts: number | null;
  shufflesQuestions: boolean;
  shufflesOptions: boolean;
  showAnswers: AnswerPolicy;
}

/** `chosen` holds places among the options as they were shown: 0 is "true" and 1 is "false". */
export interface Answer {
  chosen: number[];
  text: string;
}

export const noAnswer: Answer = { chosen: [], text: '' };

export const isAnswered = ({ chosen, text }: Answer = noAnswer) =>
  chosen.length > 0 || text.trim() !== '';

export const hasOptions = (type: QuestionType) => type !== 'true_false' && type !== 'short_answer';

/** How many questions one attempt has. */
export function countAsked({ questions, pools }: Quiz): number {
  const sizeOf = (id: string | null) => questions.filter(({ poolId }) => poolId === id).length;
  return pools.reduce((sum, { id, draw }) => sum + Math.min(draw, sizeOf(id)), sizeOf(null));
}
