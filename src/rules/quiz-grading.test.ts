import { expect, test } from 'vitest';
import { newQuestion, quizPart } from '#contract/assessment-parts.ts';
import { quizFaults } from './quiz-faults.ts';
import { grade, isRight } from './quiz-grading.ts';
import { drawQuestions, paperOf } from './quiz-paper.ts';

test.each([
  ['Sécurité', '  securite ', {}, true],
  ['Sécurité', 'securite', { matchesAccents: true }, false],
  ['Sécurité', 'SE\u0301CURITE\u0301', { matchesAccents: true }, true],
  ['mW', 'MW', { matchesCase: true }, false],
  ['Straße', 'STRASSE', {}, true],
  ['heat pump', 'heat \u00A0 pump', {}, true],
  ['heat pump', 'heatpump', {}, false],
  ["Ohm's law", 'Ohm’s law', {}, true],
  ['230 V', '２３０ Ｖ', {}, true],
  ['10²', '102', {}, false],
  ['1.5', '15', {}, false],
  ['ガス', 'カス', {}, false],
  ['мой', 'мои', {}, false],
  ['', '', {}, false],
])('the short answer %j, given as %j with %j, is right: %s', (accepted, text, rules, expected) => {
  const question = newQuestion({ type: 'short_answer', accepted: ['other', accepted], ...rules });
  expect(isRight({ question, order: [] }, { chosen: [], text })).toBe(expected);
});

test.each([
  [79, 21, 'failed', 79],
  [80, 20, 'passed', 80],
  [3999, 1001, 'failed', 79.9],
])('%i points won and %i lost against a pass mark of 80', (won, lost, outcome, score) => {
  const paper = [won, lost].map((points) => ({
    question: { ...newQuestion({ type: 'true_false', isTrue: true }), points },
    order: [],
  }));
  expect(grade(paper, [{ chosen: [0], text: '' }], 80)).toMatchObject({ outcome, score });
});

test('several choices earn their points only when they are exactly the right ones', () => {
  const options = [true, false, true].map((isCorrect) => ({ isCorrect }));
  const asked = { question: newQuestion({ type: 'multiple_choice', options }), order: [2, 0, 1] };
  const marks = [[1, 0], [0], [0, 1, 2], []].map((chosen) => isRight(asked, { chosen, text: '' }));
  expect(marks).toEqual([true, false, false, false]);
});

test('a draw takes its number from each pool, and shuffles only what it may', () => {
  const options = [{ text: 'a' }, { text: 'b' }, { text: 'c' }];
  const quiz = quizPart.parse({
    pools: [{ id: 'pool', draw: 2 }],
    questions: [
      { text: 'kept', options, keepsOrder: true },
      { text: 'ordering', type: 'ordering', options, keepsOrder: true },
      ...['x', 'y', 'z'].map((text) => ({ text, poolId: 'pool', options })),
    ],
  });
  const papers = Array.from({ length: 500 }, () =>
    paperOf(
      quiz,
      drawQuestions(quiz, (limit) => Math.floor(Math.random() * limit)),
    ),
  );
  const seen = (describe) => [...new Set(papers.map(describe))].toSorted();

  expect(seen((paper) => paper.map(({ question }) => question.text).join(' '))).toEqual([
    'kept ordering x y',
    'kept ordering x z',
    'kept ordering y z',
  ]);
  expect(seen((paper) => paper[0].order.join(''))).toEqual(['012']);
  expect(seen((paper) => paper[1].order.join(''))).toHaveLength(6);
  expect(seen((paper) => paper[2].order.join(''))).toHaveLength(6);
});

test('every fault of an unfinished quiz is named by its field', () => {
  const quiz = quizPart.parse({
    pools: [{ id: 'pool', draw: 2 }],
    questions: [
      { options: [{ text: 'a' }, { text: 'a' }, {}], poolId: 'pool' },
      { text: '?', type: 'multiple_choice', options: [{ text: 'a' }] },
      { text: '?', type: 'true_false' },
      { text: '?', type: 'short_answer', accepted: [' '] },
    ],
  });
  expect(quizFaults(quiz).map(({ field, code }) => `${field} ${code}`)).toEqual([
    'quiz.questions.0.text required',
    'quiz.questions.0.options.1.text repeated',
    'quiz.questions.0.options.2.text required',
    'quiz.questions.0.options oneRightAnswer',
    'quiz.questions.1.options twoOptions',
    'quiz.questions.1.options noRightAnswer',
    'quiz.questions.2.isTrue oneRightAnswer',
    'quiz.questions.3.accepted required',
    'quiz.pools.0.draw poolTooSmall',
  ]);
});
