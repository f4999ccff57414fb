/** `then` uses only what had been recorded by the end of the day. `now` adds what has since been learnt about that day. */
export const readings = ['then', 'now'] as const;

/** `open` is not yet due, and `excused` includes everyone who is on leave. */
export const complianceStates = [
  'on_time',
  'late',
  'open',
  'overdue',
  'exempt',
  'excused',
] as const;
export type ComplianceState = (typeof complianceStates)[number];
export type StateCounts = Record<ComplianceState, number>;

export const groupings = ['unit', 'group', 'manager', 'card'] as const;
export type Grouping = (typeof groupings)[number];

/** The filter `directly` is a list with commas. */
export const isDirectly = ({ directly }: { directly?: string }, by: Grouping) =>
  directly?.split(',').includes(by) ?? false;

export const withDirectly = (filters: { directly?: string }, by: Grouping, isDirect: boolean) =>
  groupings.filter((name) => (name === by ? isDirect : isDirectly(filters, name))).join();

export const completedOf = (counts: StateCounts) => counts.on_time + counts.late;

/** What people had to do: all but the exempt and the excused. */
export const requiredOf = (counts: StateCounts) =>
  completedOf(counts) + counts.open + counts.overdue;

/** From 0 to 1, rounded down to a tenth of a percent, so that 100% means everyone. */
const shareOf = (part: number, whole: number) =>
  whole === 0 ? null : Math.floor((part * 1000) / whole) / 1000;

export const rateOf = (counts: StateCounts) => shareOf(completedOf(counts), requiredOf(counts));

/** Unlike the rate, it does not fall when a new cycle opens. */
export const notOverdueOf = (counts: StateCounts) =>
  shareOf(requiredOf(counts) - counts.overdue, requiredOf(counts));

/** In English, for downloads. The browser translates by key. */
export const complianceWords = {
  states: {
    on_time: 'Completed on time',
    late: 'Completed late',
    open: 'Not yet due',
    overdue: 'Overdue',
    exempt: 'Exempt',
    excused: 'Excused or on leave',
  },
  // oxlint-disable-next-line unicorn/no-thenable -- It is a text, which nothing takes for a promise.
  readings: { then: 'As known then', now: 'As known now' },
  readingTexts: {
    // oxlint-disable-next-line unicorn/no-thenable
    then: 'Only what had been recorded by the end of that day. Once the day is over, it never changes.',
    now: 'That day, with what has been learnt since: backdated hires and leavers, and imported, corrected or voided completions.',
  },
  rate: 'The completion rate is what was completed, on time or late, out of all that was required. “Not overdue” adds what was not yet due. Each person counts once for each item. The exempt, the excused and those on leave are left out.',
  without: { unit: 'No unit', group: 'In no group', manager: 'No manager' },
} as const;
