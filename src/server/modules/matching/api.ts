export {
  adviseOnMatch,
  explainMatch,
  readRequirements,
  roleRequirements,
} from './explain-match.ts';
export { creditsOf, ownScore, scoreSum, sumCredits } from './score-in-sql.ts';
export { describeMatchDisplay } from './settings.ts';
export { levelsAfter } from './levels-after.ts';
