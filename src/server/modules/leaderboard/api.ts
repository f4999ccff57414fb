export { tallyPoints } from './tally.ts';
