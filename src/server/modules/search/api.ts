export { noteMissedSearch } from './missed.ts';
