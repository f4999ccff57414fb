export { declineRating, ratePeer } from './answer-request.ts';
export { askForRatings } from './ask-for-ratings.ts';
export { getOwnAssessment } from './assess-self.ts';
export { listReceivedRequests } from './read-requests.ts';
export { reviewSkills } from './review-skills.ts';
