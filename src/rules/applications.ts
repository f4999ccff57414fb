/** In the order of an application's life. */
export const applicationStates = [
  'applied',
  'pendingconfirmation',
  'pending',
  'approved',
  'accepted',
  'confirmed',
  'inprogress',
  'completed',
  'rejected',
  'withdrawn',
] as const;
export type ApplicationState = (typeof applicationStates)[number];

/** `manager` is whoever releases the applicant, and `calendar` is the start date. */
export const parties = ['applicant', 'owner', 'manager', 'calendar'] as const;
export type Party = (typeof parties)[number];

/** Those that closing the opportunity answers. */
export const waitingStates = [
  'applied',
  'pendingconfirmation',
  'pending',
  'approved',
  'accepted',
] as const;

export const openStates = [...waitingStates, 'confirmed', 'inprogress'] as const;

export const placeHoldingStates = [
  'pending',
  'approved',
  'accepted',
  'confirmed',
  'inprogress',
  'completed',
] as const;

export const isIn = (states: readonly ApplicationState[], state: ApplicationState | null) =>
  state !== null && states.includes(state);

/** All that decides which moves an application has. */
export interface Position {
  /** Null before there is an application. */
  state: ApplicationState | null;
  /** While it is `pending`: the state that the manager's release leads to. */
  awaitedState: ApplicationState | null;
  isProject: boolean;
  isApplicationRequired: boolean;
}

interface Transition {
  from: readonly (ApplicationState | null)[];
  to: ApplicationState;
  by: Party;
  only?: Partial<Position>;
  /** It goes by way of `pending` where the organisation requires the manager's release. */
  needsRelease?: true;
}

const fresh = [null, 'withdrawn'] as const;

const transitions: readonly Transition[] = [
  { from: fresh, to: 'applied', by: 'applicant', only: { isApplicationRequired: true } },
  {
    from: fresh,
    to: 'confirmed',
    by: 'applicant',
    only: { isApplicationRequired: false },
    needsRelease: true,
  },
  { from: [...fresh, 'rejected'], to: 'pendingconfirmation', by: 'owner' },
  { from: ['applied'], to: 'approved', by: 'owner', needsRelease: true },
  { from: ['pendingconfirmation'], to: 'accepted', by: 'applicant', needsRelease: true },
  { from: ['pending'], to: 'approved', by: 'manager', only: { awaitedState: 'approved' } },
  { from: ['pending'], to: 'accepted', by: 'manager', only: { awaitedState: 'accepted' } },
  { from: ['pending'], to: 'confirmed', by: 'manager', only: { awaitedState: 'confirmed' } },
  { from: ['approved'], to: 'confirmed', by: 'applicant' },
  { from: ['accepted'], to: 'confirmed', by: 'owner' },
  { from: ['confirmed'], to: 'inprogress', by: 'owner', only: { isProject: true } },
  { from: ['confirmed'], to: 'inprogress', by: 'calendar', only: { isProject: true } },
  { from: ['inprogress'], to: 'completed', by: 'owner', only: { isProject: true } },
  { from: openStates, to: 'rejected', by: 'owner' },
  { from: ['pending'], to: 'rejected', by: 'manager' },
  { from: openStates, to: 'withdrawn', by: 'applicant' },
];

const conditions = ['awaitedState', 'isProject', 'isApplicationRequired'] as const;

/** The moves that one party can make from a position. Whatever is not among them is refused. */
export const transitionsFrom = (position: Position, party: Party) =>
  transitions.filter(
    ({ from, by, only = {} }) =>
      by === party &&
      from.includes(position.state) &&
      conditions.every((key) => !(key in only) || only[key] === position[key]),
  );

/** What each party can give as the reason for ending an application. `other` needs words of their own. */
export const offeredReasons = {
  owner: ['skillsMissing', 'placeFilled', 'plansChanged', 'other'],
  manager: ['neededInTeam', 'badTiming', 'other'],
  applicant: ['noTime', 'otherOpportunity', 'notAFit', 'badTiming', 'other'],
} as const;

/** The last two are Trellis's own: the opportunity closed, or the applicant left the organisation. */
export const endReasons = [
  'skillsMissing',
  'placeFilled',
  'plansChanged',
  'neededInTeam',
  'badTiming',
  'noTime',
  'otherOpportunity',
  'notAFit',
  'other',
  'closed',
  'left',
] as const;
export type EndReason = (typeof endReasons)[number];

/** A request is `withdrawn` when its application ends before the manager has answered. */
export const releaseStatuses = ['pendingapproval', 'approved', 'rejected', 'withdrawn'] as const;
export type ReleaseStatus = (typeof releaseStatuses)[number];

export const applicationLimits = { message: 2000, invitedAtOnce: 50, confirmedSkills: 50 };
