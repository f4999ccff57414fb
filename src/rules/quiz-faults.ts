import { fieldError, type FieldError } from './field-errors.ts';
import { hasOptions, type Question, type Quiz } from './quiz.ts';

/** Faults in a list of options, which must be at least two, all worded, and all different. */
export function optionFaults(path: string, wordings: string[]): FieldError[] {
  if (wordings.length < 2) return [fieldError(path, 'twoOptions')];
  return wordings.flatMap((wording, index) => {
    const field = `${path}.${index}.text`;
    if (wording === '') return [fieldError(field, 'required')];
    return wordings.indexOf(wording) < index ? [fieldError(field, 'repeated')] : [];
  });
}

function questionFaults(question: Question, path: string): FieldError[] {
  const { type, text, options, isTrue, accepted } = question;
  const faults = text.trim() === '' ? [fieldError(`${path}.text`, 'required')] : [];
  if (hasOptions(type)) {
    const wordings = options.map((option) => option.text.trim());
    faults.push(...optionFaults(`${path}.options`, wordings));
  }

  const rightCount = options.filter(({ isCorrect }) => isCorrect).length;
  if (type === 'single_choice' && rightCount !== 1)
    faults.push(fieldError(`${path}.options`, 'oneRightAnswer'));
  if (type === 'multiple_choice' && rightCount === 0)
    faults.push(fieldError(`${path}.options`, 'noRightAnswer'));
  if (type === 'true_false' && isTrue === null)
    faults.push(fieldError(`${path}.isTrue`, 'oneRightAnswer'));
  if (type === 'short_answer' && accepted.every((one) => one.trim() === ''))
    faults.push(fieldError(`${path}.accepted`, 'required'));
  return faults;
}

/** All that keeps a quiz from being taken. Publishing refuses these, and the editor shows them. */
export function quizFaults({ questions, pools }: Quiz): FieldError[] {
  if (questions.length === 0) return [fieldError('quiz.questions', 'noQuestions')];
  return [
    ...questions.flatMap((question, index) => questionFaults(question, `quiz.questions.${index}`)),
    ...pools.flatMap(({ id, draw }, index) => {
      const size = questions.filter(({ poolId }) => poolId === id).length;
      return draw > size ? [fieldError(`quiz.pools.${index}.draw`, 'poolTooSmall', { size })] : [];
    }),
  ];
}
