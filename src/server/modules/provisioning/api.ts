export { findTokenActor } from './tokens/find-token-actor.ts';
export {
  createApiToken,
  findDefaultOwner,
  listApiTokens,
  revokeApiToken,
} from './tokens/manage-tokens.ts';
export { scimUsers } from './users/write-users.ts';
