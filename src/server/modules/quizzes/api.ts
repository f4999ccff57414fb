export { finishQuizAttempt, startQuizAttempt } from './take-quiz.ts';
