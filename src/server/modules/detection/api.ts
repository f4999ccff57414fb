export { rankSkills } from './find-skills.ts';
export { suggestFromText } from './own-suggestions.ts';
