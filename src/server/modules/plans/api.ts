export { addCheckinItem, setCheckinDay } from './checkins.ts';
export { createPlan, startPlan } from './life-cycle.ts';
export { sharePlan } from './share-plan.ts';
