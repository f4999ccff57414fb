export { isWithheld, startsClosed, type CardRule } from './card-rules.ts';
export { changeStatus, setStatus } from './change-status.ts';
export { cardChanged, retrainingPublished } from './events.ts';
export {
  cardSummary,
  findCard,
  findEditableCard,
  lockCard,
  mayOpenCard,
  openCard,
  type FoundCard,
} from './find-card.ts';
export { isGradedFor, isWrittenBy, mightBeGraded, skillsVerifiedFor } from './grading.ts';
export { kindOf, recordingOf, type CardKind } from './kinds.ts';
export {
  isListedCard,
  isListedFor,
  isListedForAll,
  isOpenTo,
  isVisibleCard,
  mayEdit,
} from './policy.ts';
export { publishSaved } from './publish-card.ts';
export { getCard } from './read-cards.ts';
export { ensureRecordOnlyCards } from './record-only.ts';
export { createCard, updateCard } from './save-card.ts';
export { findPublishedFields, findSavedFields, idsEverAt } from './saved-fields.ts';
export { mayUnshare, shareCard } from './share-card.ts';
export { setTagsConfirmed } from './skill-tags.ts';
