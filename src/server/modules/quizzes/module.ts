import * as contract from '#contract/quizzes.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { grantQuizAttempt, quizAttemptGranted } from './grant-attempt.ts';
import { quizKind } from './kind.ts';
import { personalData } from './privacy.ts';
import { getQuiz, getQuizAttempt } from './read-quiz.ts';
import { exportQuizTakers, getQuizResults, listQuizTakers } from './results.ts';
import { finishQuizAttempt, saveQuizAnswers, startQuizAttempt } from './take-quiz.ts';

export const quizzes: Module = {
  name: 'quizzes',
  personalData,
  routes: [
    route(contract.getQuiz, getQuiz),
    route(contract.startQuizAttempt, startQuizAttempt),
    route(contract.saveQuizAnswers, saveQuizAnswers),
    route(contract.finishQuizAttempt, finishQuizAttempt),
    route(contract.getQuizAttempt, getQuizAttempt),
    route(contract.getQuizResults, getQuizResults),
    route(contract.listQuizTakers, listQuizTakers),
    route(contract.exportQuizTakers, exportQuizTakers),
    route(contract.grantQuizAttempt, grantQuizAttempt),
  ],
  cardKinds: [quizKind],
  notifications: [quizAttemptGranted],
};
