import type { CardType } from './cards.ts';

/** Highest first. */
export const priorities = ['mandatory', 'recommended', 'optional'] as const;
export type Priority = (typeof priorities)[number];

/** Whom a group brings: its members at the time, those who join it later, or both. */
export const groupScopes = ['both', 'existing', 'future'] as const;
export type GroupScope = (typeof groupScopes)[number];

/** `direct` is `line` and `secondary` together, and `all` adds everyone further down. */
export const reportKinds = ['direct', 'all', 'line', 'secondary'] as const;
export type ReportKind = (typeof reportKinds)[number];

export const frequencies = ['monthly', 'quarterly', 'semi_annually', 'annually', 'months'] as const;
export type Frequency = (typeof frequencies)[number];

const monthsIn = { monthly: 1, quarterly: 3, semi_annually: 6, annually: 12 };

export const monthsOf = (frequency: Frequency, everyMonths: number | null) =>
  frequency === 'months' ? (everyMonths ?? 1) : monthsIn[frequency];

export const frequencyOf = (months: number): Frequency =>
  frequencies.find((name) => name !== 'months' && monthsIn[name] === months) ?? 'months';

export const mayRecur = (type: CardType) => !['project', 'poll', 'quiz'].includes(type);

/**
 * - `missed`: the next cycle opened first.
 * - `excused`: the person has been on leave since it opened.
 * - `withdrawn`: someone took it back, for good.
 * - `lapsed`: the person left, left the audience, or can no longer take the card. It opens again if that changes back.
 */
export type DutyStatus =
  | 'open'
  | 'completed'
  | 'missed'
  | 'excused'
  | 'exempt'
  | 'withdrawn'
  | 'lapsed';
