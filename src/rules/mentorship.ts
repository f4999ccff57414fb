/** The lists that an organisation keeps, and that mentors choose from. */
export const mentorLists = ['programs', 'topics', 'durations', 'types'] as const;
export type MentorList = (typeof mentorLists)[number];

export const mentorFields = [
  'description',
  'programs',
  'skills',
  'topics',
  'durations',
  'types',
  'languages',
] as const;
export type MentorField = (typeof mentorFields)[number];

export const fieldModes = ['hidden', 'optional', 'required'] as const;
export type FieldMode = (typeof fieldModes)[number];

/** An object with a value for each of the keys. */
export const forEach = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
) =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export const fieldsSettingKey = 'mentorship_fields_config';

/** The setting has an entry such as `skills:required` for each field. One that it leaves out is hidden. */
export const readFieldModes = (entries: readonly string[]) =>
  forEach(
    mentorFields,
    (field) => fieldModes.find((mode) => entries.includes(`${field}:${mode}`)) ?? 'hidden',
  );

export const writeFieldModes = (modes: Record<MentorField, FieldMode>) =>
  mentorFields.map((field) => `${field}:${modes[field]}`);

export const mentorshipStates = [
  'requested',
  'active',
  'declined',
  'withdrawn',
  /** Nobody answered in time, or one of the two left first. */
  'lapsed',
  'ended',
] as const;
export type MentorshipState = (typeof mentorshipStates)[number];

export const sides = ['mentor', 'mentee'] as const;
export type Side = (typeof sides)[number];

/** What can be done with a mentorship: in which state, and by whom. */
export const mentorshipActions = {
  accept: { state: 'requested', by: ['mentor'] },
  decline: { state: 'requested', by: ['mentor'] },
  withdraw: { state: 'requested', by: ['mentee'] },
  /** Goals, meetings and notes. */
  edit: { state: 'active', by: sides },
  end: { state: 'active', by: sides },
  giveFeedback: { state: 'ended', by: sides },
} as const satisfies Record<string, { state: MentorshipState; by: readonly Side[] }>;
export type MentorshipAction = keyof typeof mentorshipActions;

export const actionNames = Object.keys(mentorshipActions).filter(
  (name): name is MentorshipAction => name in mentorshipActions,
);

export const isActionOf = (action: MentorshipAction, side: Side) =>
  mentorshipActions[action].by.some((allowed) => allowed === side);

export const mentorshipLimits = {
  capacity: 20,
  skills: 20,
  languages: 10,
  optionsPerList: 100,
  waitingRequests: 5,
  daysToAnswer: 30,
  goals: 20,
  meetings: 200,
  notes: 200,
  noteText: 10_000,
  bestRating: 5,
} as const;

export const workingHours = 8;

/** How many hours of nine to five two places share, given how far each one's clocks are ahead of UTC. */
export function sharedWorkingHours(offsetHours: number, otherOffsetHours: number): number {
  const apart = Math.abs(offsetHours - otherOffsetHours) % 24;
  return Math.max(0, workingHours - Math.min(apart, 24 - apart));
}
