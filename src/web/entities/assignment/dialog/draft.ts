import type { UseFormReturnType } from '@mantine/form';
import type { Frequency, GroupScope, Priority, ReportKind } from '#rules/assignments.ts';
import type { CardType } from '#rules/cards.ts';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export type Action = 'assign' | 'share';

export interface SentCard {
  id: number;
  title: string;
  cardType: CardType;
}

export const dueKinds = ['date', 'joining', 'hiring'] as const;

/** All that has been chosen, on every tab. A number box that is empty holds a string. */
export interface Draft extends Record<string, unknown> {
  people: Pickable<number>[];
  groups: Pickable<number>[];
  line: 'none' | 'line' | 'all';
  hasSecondary: boolean;
  message: string;
  groupScope: GroupScope;
  priority: Priority;
  dueKind: (typeof dueKinds)[number];
  dueDate: string;
  dueAfter: number | string;
  recurs: boolean;
  startDate: string;
  frequency: Frequency;
  everyMonths: number | string;
  timing: 'fixed' | 'rolling';
  renewalDays: number | string;
  endDate: string;
}

export type Fields = UseFormReturnType<Draft>;

export const newDraft = (given: Pick<Draft, 'people' | 'priority' | 'startDate'>): Draft => ({
  groups: [],
  line: 'none',
  hasSecondary: false,
  message: '',
  groupScope: 'both',
  dueKind: 'date',
  dueDate: '',
  dueAfter: 30,
  recurs: false,
  frequency: 'annually',
  everyMonths: 24,
  timing: 'fixed',
  renewalDays: 0,
  endDate: '',
  ...given,
});

export const fieldOf = (path: string) => path.replace(/^recurrence\./, '').split('.')[0] ?? '';

function reportsOf({ line, hasSecondary }: Draft): ReportKind | null {
  if (line === 'none') return hasSecondary ? 'secondary' : null;
  return line === 'line' && hasSecondary ? 'direct' : line;
}

export const hasAudience = (draft: Draft) =>
  draft.people.length + draft.groups.length > 0 || reportsOf(draft) !== null;

export const toShare = (card: SentCard, draft: Draft) => ({
  cardId: card.id,
  personIds: draft.people.map(({ id }) => id),
  groupIds: draft.groups.map(({ id }) => id),
  reports: reportsOf(draft),
  message: draft.message,
});

export const toRecurrence = (draft: Draft) => ({
  startDate: draft.startDate,
  frequency: draft.frequency,
  everyMonths: draft.frequency === 'months' ? Number(draft.everyMonths) : null,
  isRolling: draft.timing === 'rolling',
  renewalDays: Number(draft.renewalDays),
  endDate: draft.endDate || null,
});

export function toAssignment(card: SentCard, draft: Draft) {
  const { recurs, dueKind, groupScope, priority } = draft;
  const dueAfter =
    recurs || dueKind === 'date' ? null : { from: dueKind, days: Number(draft.dueAfter) };
  return {
    ...toShare(card, draft),
    groupScope,
    priority,
    dueAfter,
    dueDate: dueAfter ? null : draft.dueDate || null,
    recurrence: recurs ? toRecurrence(draft) : null,
  };
}
