export { inviteCandidates } from './invite-candidates.ts';
export { listCandidates } from './list-candidates.ts';
export { addCandidateNote } from './notes.ts';
export { setNamesHidden } from './screening.ts';
export { setShortlisted } from './shortlist.ts';
