export { applicationsMoved } from './events.ts';
export { invite } from './invite.ts';
export { applyToOpportunity, moveApplication } from './move-application.ts';
export { decideRelease } from './releases.ts';
export { obstacleToInviting, positionOf } from './policy.ts';
