export { placeLegalHold } from './legal-holds.ts';
