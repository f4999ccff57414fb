export { assignCard } from './assign-card.ts';
export { dutiesOpened } from './events.ts';
export { dailyRound } from './reconcile.ts';
export { listMyAssignments } from './list-assignments.ts';
export { describePriorities } from './settings.ts';
export { findHiding, isHiddenFrom, isShownToActor } from './hiding.ts';
export { dueEntry } from './notices.ts';
export {
  deadline,
  highestPriority,
  isLeading,
  isOnRecord,
  isPastDue,
  ownStateAt,
  selectOnRecord,
  selectOpen,
  selectOwed,
  stateAt,
} from './obligations.ts';
export { isInCharge, isInChargeOf } from './policy.ts';
export { addExemption, closeExemption, moveDueDates } from './relieve.ts';
