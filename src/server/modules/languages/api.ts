export { describeTexts, translatorFor } from './wording.ts';
