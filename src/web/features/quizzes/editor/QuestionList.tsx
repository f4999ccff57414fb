import { Alert, Button, Group, Input, Stack } from '@mantine/core';
import { IconCopy, IconPlus, IconTrash } from '@tabler/icons-react';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { questionTypes, type Question, type Quiz } from '#rules/quiz.ts';
import { newKey } from '#web/entities/question/new-option.ts';
import { SortableList } from '#web/ui/SortableList.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import { blankQuestion } from './questions.ts';
import { QuestionSummary } from './QuestionSummary.tsx';
import classes from '../quiz.module.css';

interface Props {
  quiz: Quiz;
  unfinished: Set<string>;
  openId: string | undefined;
  errorAt: (path: string) => string | undefined;
  onOpen: (id: string | undefined) => void;
  onChange: (questions: Question[]) => void;
}

/** One question is open at a time. */
export function QuestionList({ quiz, unfinished, openId, errorAt, onOpen, onChange }: Props) {
  const { t } = useTranslation();
  const { questions, pools } = quiz;
  const [textId, undoId] = [useId(), useId()];
  const [removed, setRemoved] = useState<{ question: Question; index: number }>();
  const isFull = questions.length >= limits.questionsPerQuiz;

  function insert(question: Question, index: number) {
    // Its pool may have gone while it was out of the list.
    const poolId = pools.find(({ id }) => id === question.poolId)?.id ?? null;
    flushSync(() => {
      onChange(questions.toSpliced(index, 0, { ...question, poolId }));
      onOpen(question.id);
      setRemoved(undefined);
    });
    document.getElementById(textId)?.focus();
  }

  function remove(question: Question, index: number) {
    flushSync(() => {
      onChange(questions.toSpliced(index, 1));
      setRemoved({ question, index });
    });
    document.getElementById(undoId)?.focus();
  }

  const undo = removed && (
    <Alert color="gray" py={6} my={6}>
      <Group justify="space-between">
        {t('quizEditor.removed', { number: removed.index + 1 })}
        <Button
          id={undoId}
          variant="default"
          size="compact-sm"
          onClick={() => insert(removed.question, removed.index)}
        >
          {t('quizEditor.undo')}
        </Button>
      </Group>
    </Alert>
  );

  return (
    <Stack gap="sm">
      <SortableList
        items={questions}
        nameOf={({ text }) => text.trim().slice(0, 80) || t('quizEditor.untitled')}
        gap={6}
        dependsOn={({ id }, index) =>
          id === openId || index === removed?.index ? undefined : [pools, unfinished.has(id)]
        }
        onChange={onChange}
      >
        {(question, controls) => {
          const { index } = controls;
          const isOpen = question.id === openId;
          return (
            <>
              {removed?.index === index && undo}
              <div className={classes.box} data-open={isOpen || undefined}>
                <QuestionSummary
                  question={question}
                  pools={pools}
                  controls={controls}
                  isOpen={isOpen}
                  isUnfinished={unfinished.has(question.id)}
                  onToggle={() => onOpen(isOpen ? undefined : question.id)}
                />
                {isOpen && (
                  <QuestionForm
                    question={question}
                    pools={pools}
                    textId={textId}
                    path={`quiz.questions.${index}`}
                    errorAt={errorAt}
                    change={(changes) =>
                      onChange(questions.with(index, { ...question, ...changes }))
                    }
                    actions={
                      <>
                        <Button
                          variant="subtle"
                          size="compact-sm"
                          disabled={isFull}
                          leftSection={<IconCopy size={14} aria-hidden />}
                          onClick={() => insert({ ...question, id: newKey() }, index + 1)}
                        >
                          {t('quizEditor.duplicate')}
                        </Button>
                        <Button
                          variant="subtle"
                          size="compact-sm"
                          color="red"
                          leftSection={<IconTrash size={14} aria-hidden />}
                          onClick={() => remove(question, index)}
                        >
                          {t('common.delete')}
                        </Button>
                      </>
                    }
                  />
                )}
              </div>
            </>
          );
        }}
      </SortableList>
      {removed && removed.index >= questions.length && undo}
      <Input.Wrapper
        label={t('quizEditor.add')}
        labelElement="div"
        description={isFull && t('quizEditor.full', { max: limits.questionsPerQuiz })}
        error={errorAt('quiz.questions')}
      >
        <Group gap={6} my={6}>
          {questionTypes.map((type) => (
            <Button
              key={type}
              variant="default"
              size="xs"
              px={8}
              disabled={isFull}
              leftSection={<IconPlus size={14} aria-hidden />}
              onClick={() => insert(blankQuestion(type, questions.at(-1)), questions.length)}
            >
              {t(`quiz.types.${type}`)}
            </Button>
          ))}
        </Group>
      </Input.Wrapper>
    </Stack>
  );
}
