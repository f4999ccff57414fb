import { Group, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ShownQuestion } from '#contract/quizzes.ts';
import { limits } from '#rules/limits.ts';
import type { Answer } from '#rules/quiz.ts';
import { Choices } from '#web/entities/question/Choices.tsx';
import { SortableList } from '#web/ui/SortableList.tsx';
import { optionsOf } from './options.ts';
import classes from '../quiz.module.css';

interface Props {
  question: ShownQuestion;
  labelledBy: string;
  answer: Answer;
  onChange: (answer: Answer) => void;
}

export function QuestionField({ question, labelledBy, answer, onChange }: Props) {
  const { t } = useTranslation();
  const options = optionsOf(question);
  const choose = (chosen: number[]) => onChange({ chosen, text: '' });

  if (question.type === 'short_answer') {
    return (
      <TextInput
        size="md"
        dir="auto"
        aria-label={t('quiz.yourAnswer')}
        placeholder={t('quiz.yourAnswer')}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        maxLength={limits.optionText}
        value={answer.text}
        onChange={(event) => onChange({ chosen: [], text: event.currentTarget.value })}
      />
    );
  }

  if (question.type === 'ordering') {
    const order = answer.chosen.length > 0 ? answer.chosen : [...options.keys()];
    return (
      <SortableList
        items={order.map((place) => ({ id: String(place), text: options[place] ?? '' }))}
        nameOf={({ text }) => text}
        onChange={(items) => choose(items.map(({ id }) => Number(id)))}
      >
        {({ text }, { handle, moveButtons }) => (
          <Group className={classes.box} p="xs" gap="xs" wrap="nowrap">
            {handle}
            <Text flex={1} miw={0} dir="auto">
              {text}
            </Text>
            {moveButtons}
          </Group>
        )}
      </SortableList>
    );
  }

  return (
    <Choices
      labelledBy={labelledBy}
      options={options}
      allowsSeveral={question.type === 'multiple_choice'}
      chosen={answer.chosen}
      onChange={choose}
    />
  );
}
