export { reviewSubmission } from './review-submission.ts';
export { submitWork } from './submit-work.ts';
export { findWorkToReview } from './work-to-review.ts';
