import { Badge, Text, UnstyledButton } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Question, Quiz } from '#rules/quiz.ts';
import { joinFacts } from '#web/lib/facts.ts';
import type { SortControls } from '#web/ui/SortableList.tsx';
import { poolName } from './questions.ts';
import classes from '../quiz.module.css';

interface Props {
  question: Question;
  pools: Quiz['pools'];
  controls: SortControls;
  isOpen: boolean;
  isUnfinished: boolean;
  onToggle: () => void;
}

/** A question in one line, so that a long quiz can be taken in at a glance. */
export function QuestionSummary({
  question,
  pools,
  controls,
  isOpen,
  isUnfinished,
  onToggle,
}: Props) {
  const { t } = useTranslation();
  const { type, text, points, poolId } = question;
  const facts = [
    t(`quiz.types.${type}`),
    t('quiz.points', { count: points }),
    ...pools.flatMap((pool, index) => (pool.id === poolId ? [poolName(pool, index)] : [])),
  ];
  return (
    <div className={classes.row}>
      {controls.handle}
      <UnstyledButton className={classes.summary} aria-expanded={isOpen} onClick={onToggle}>
        <Text component="span" size="sm" fw={600} lineClamp={2} dir="auto">
          {t('quiz.numbered', {
            number: controls.index + 1,
            text: text.trim() || t('quizEditor.untitled'),
          })}
        </Text>
        <Text component="span" display="block" size="xs" c="dimmed" truncate>
          {joinFacts(facts)}
        </Text>
      </UnstyledButton>
      {isUnfinished && !isOpen && <Badge color="orange">{t('quizEditor.unfinished')}</Badge>}
      {controls.moveButtons}
    </div>
  );
}
