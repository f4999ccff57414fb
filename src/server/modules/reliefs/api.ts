export { grantRelief } from './grant-relief.ts';
export { findCharge, needsAdministrator } from './policy.ts';
export { askRelief } from './requests.ts';
