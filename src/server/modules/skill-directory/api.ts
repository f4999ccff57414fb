export { setListing } from './listing.ts';
export { isListed, maySeePeople } from './policy.ts';
