import { t } from 'i18next';
import type { ShownQuestion } from '#contract/quizzes.ts';

export const optionsOf = ({ type, options }: ShownQuestion) =>
  type === 'true_false' ? [t('quiz.true'), t('quiz.false')] : options;
