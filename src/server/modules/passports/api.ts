export { decideCredential } from './decide-credential.ts';
export { storeExperience } from './experiences.ts';
export { addCredential } from './save-credential.ts';
