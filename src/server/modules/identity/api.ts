export { createPasswordLink } from './password-links.ts';
export { hashPassword, setPassword } from './passwords.ts';
export { findActor, getCurrentUser, startSession } from './sessions.ts';
export { findAccount } from './sign-in.ts';
