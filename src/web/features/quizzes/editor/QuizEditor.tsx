import { Button, Group, Stack, Tabs, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlayerPlay } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { quizPart } from '#contract/assessment-parts.ts';
import { quizFaults } from '#rules/quiz-faults.ts';
import { countAsked, type Quiz } from '#rules/quiz.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { codedText } from '#web/lib/error-text.ts';
import { TrialDialog } from '../TrialDialog.tsx';
import { QuestionList } from './QuestionList.tsx';
import { Rules } from './Rules.tsx';

const tabs = ['questions', 'rules', 'instructions'] as const;
const emptyQuiz = quizPart.parse({});

export default function QuizEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const quiz = props.fields.quiz ?? emptyQuiz;
  const change = (changes: Partial<Quiz>) => props.set({ quiz: { ...quiz, ...changes } });
  const [tab, setTab] = useState<string | null>('questions');
  const [openId, setOpenId] = useState<string>();
  const [isTrying, trying] = useDisclosure();

  const faults = quizFaults(quiz);
  const unfinished = new Set(
    quiz.questions
      .filter((_, index) =>
        faults.some(({ field }) => field.startsWith(`quiz.questions.${index}.`)),
      )
      .map(({ id }) => id),
  );

  // The server's errors go once their fields are touched. The questions that it refused stay marked until each is mended.
  const isRefused = faults.some(({ field }) => props.errorAt(field));
  const [refusal, setRefusal] = useState({ isShown: false, ids: new Set<string>() });
  if (isRefused !== refusal.isShown) {
    setRefusal({ isShown: isRefused, ids: isRefused ? unfinished : refusal.ids });
    if (isRefused) {
      setTab(faults[0]?.field.startsWith('quiz.pools') ? 'rules' : 'questions');
      setOpenId([...unfinished][0]);
    }
  }
  function errorAt(path: string) {
    const isMarked = path.startsWith('quiz.pools') || refusal.ids.has(openId ?? '');
    const fault = isMarked && faults.find(({ field }) => field === path);
    return fault ? codedText('fieldErrors', fault, fault.message) : props.errorAt(path);
  }

  const [count, asked] = [quiz.questions.length, countAsked(quiz)];
  return (
    <Tabs value={tab} keepMounted={false} onChange={setTab}>
      <Tabs.List mb="md">
        {tabs.map((name) => (
          <Tabs.Tab key={name} value={name} px="sm">
            {t(`quizEditor.tabs.${name}`)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value="questions">
        <Stack gap="sm">
          {count > 0 && (
            <Group justify="space-between" gap="xs">
              <Text size="sm" c="dimmed">
                {t(asked < count ? 'quizEditor.countDrawn' : 'quizEditor.count', { count, asked })}
              </Text>
              <Button
                variant="default"
                size="xs"
                leftSection={<IconPlayerPlay size={14} className="directional" aria-hidden />}
                onClick={trying.open}
              >
                {t('quiz.try')}
              </Button>
            </Group>
          )}
          <QuestionList
            quiz={quiz}
            unfinished={unfinished}
            openId={openId}
            errorAt={errorAt}
            onOpen={setOpenId}
            onChange={(questions) => change({ questions })}
          />
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="rules">
        <Rules quiz={quiz} errorAt={errorAt} change={change} />
      </Tabs.Panel>
      <Tabs.Panel value="instructions">
        <BodyEditor {...props} label={t('quizEditor.instructions')} />
      </Tabs.Panel>
      {isTrying && <TrialDialog quiz={quiz} onClose={trying.close} />}
    </Tabs>
  );
}
