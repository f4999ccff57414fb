export { voteInPoll } from './vote.ts';
