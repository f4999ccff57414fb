import { showQuestion, type Asked } from './quiz-paper.ts';
import { noAnswer, type Answer, type Outcome, type Question } from './quiz.ts';

/** The form in which short answers are compared. */
function comparable(
  text: string,
  { matchesCase, matchesAccents }: Pick<Question, 'matchesCase' | 'matchesAccents'>,
): string {
  // Only full-width forms are folded. Folding every compatible character would make 10² equal 102.
  let result = text
    .replaceAll(/[\uFF01-\uFFEE]+/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[“”]/g, '"')
    .replaceAll(/[\u200B\u200E\u200F]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .normalize('NFD');
  // In other scripts, a mark makes another letter or is a vowel.
  if (!matchesAccents) result = result.replaceAll(/(?<=[\p{sc=Latn}\p{sc=Grek}])\p{Mn}+/gu, '');
  return matchesCase ? result : result.toUpperCase().toLowerCase();
}

/** What `chosen` is in the right answer. */
function rightChoice({ question: { type, options, isTrue }, order }: Asked): number[] {
  if (type === 'true_false') return [isTrue ? 0 : 1];
  if (type === 'ordering') return options.map((_, place) => order.indexOf(place));
  return order.flatMap((place, shown) => (options[place]?.isCorrect ? [shown] : []));
}

export function isRight(asked: Asked, { chosen, text }: Answer = noAnswer): boolean {
  const { question } = asked;
  if (question.type === 'short_answer') {
    const given = comparable(text, question);
    return given !== '' && question.accepted.some((one) => comparable(one, question) === given);
  }
  const given = question.type === 'ordering' ? chosen : chosen.toSorted((a, b) => a - b);
  return given.join() === rightChoice(asked).join();
}

/** Whether this could be an answer to the question at all. An empty one always can. */
export function fits({ question: { type }, order }: Asked, { chosen, text }: Answer): boolean {
  if (type === 'short_answer') return chosen.length === 0;
  const count = type === 'true_false' ? 2 : order.length;
  if (text !== '' || new Set(chosen).size < chosen.length) return false;
  if (chosen.some((place) => place >= count)) return false;
  if (type === 'ordering') return chosen.length === 0 || chosen.length === count;
  return type === 'multiple_choice' || chosen.length <= 1;
}

export function grade(paper: Asked[], answers: Answer[], passMark: number | null) {
  const pointsOf = (list: Asked[]) => list.reduce((sum, { question }) => sum + question.points, 0);
  const missed = paper.filter((asked, index) => !isRight(asked, answers[index]));
  const maxPoints = pointsOf(paper);
  const points = maxPoints - pointsOf(missed);
  const outcome: Outcome =
    passMark === null ? 'completed' : points * 100 >= passMark * maxPoints ? 'passed' : 'failed';
  // Rounded down, so that a fail is never shown as the pass mark.
  const score = Math.floor((points * 1000) / maxPoints) / 10;
  return { points, maxPoints, score, outcome, missed };
}

/** How much of the truth a learner is told about a finished attempt. */
export type Reveal = 'score' | 'marks' | 'answers';

export function reviewQuestions(paper: Asked[], answers: Answer[], reveal: Reveal) {
  return paper.map((asked, index) => {
    const { type, accepted, feedback } = asked.question;
    const answer = answers[index] ?? noAnswer;
    const solution = {
      chosen: rightChoice(asked),
      accepted: type === 'short_answer' ? accepted.filter(Boolean) : [],
      feedback,
    };
    return {
      ...showQuestion(asked),
      answer,
      isRight: reveal === 'score' ? null : isRight(asked, answer),
      solution: reveal === 'answers' ? solution : null,
    };
  });
}
