export { saveSearch } from './saved-searches.ts';
