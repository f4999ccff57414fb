export { findGateEvidence } from './evidence.ts';
export { acknowledgeCard, evaluateCard, signCard } from './pass-gates.ts';
export { askApproval } from './requests.ts';
