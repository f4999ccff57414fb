export {
  completeCard,
  recordCompletion,
  releaseCompletion,
  withdrawFinish,
} from './complete-card.ts';
export { confirmSkillTags } from './confirm-tags.ts';
export { appendCorrection } from './corrections.ts';
export {
  endEnrolments,
  ensureEnrolment,
  findEnrolment,
  isFinished,
  restartEnrolment,
  restartEnrolments,
  setPercent,
  setPercents,
  startCard,
} from './enrolments.ts';
export {
  cardCompleted,
  cardStarted,
  completionCorrected,
  completionsImported,
  enrolmentBegun,
  enrolmentsEnded,
  finishWithdrawn,
} from './events.ts';
export { findHindrance, type Gatekeeper } from './gatekeeper.ts';
export { lockAllLearning, lockLearningIn, lockLearningOf } from './locks.ts';
export {
  findProgress,
  isEnrolmentOf,
  isInOwnName,
  isOutdated,
  mayTake,
  progressValue,
} from './progress.ts';
export {
  lockForPastCompletions,
  recordPastCompletions,
  type PastCompletion,
} from './record-past.ts';
