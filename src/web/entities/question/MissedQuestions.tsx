import { Button, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';

interface Question {
  text: string;
  /** How many answers were marked right or wrong. */
  marked: number;
  missed: number;
  /** Stands in for the count of misses when no answer was marked. */
  unmarkedText?: string;
  note?: string;
}

const shownAtFirst = 5;

/** How often each question was missed, in the order given. */
export function MissedQuestions({ questions }: { questions: Question[] }) {
  const { t } = useTranslation();
  const [showsAll, all] = useDisclosure();
  const rows = questions.map((question, place) => ({ ...question, place }));
  return (
    <Card>
      <Stack>
        {rows
          .slice(0, showsAll ? undefined : shownAtFirst)
          .map(({ place, text, marked, missed, unmarkedText, note }) => (
            <div key={place} style={{ overflowWrap: 'anywhere' }}>
              <Group justify="space-between" align="baseline" gap={4} mb={4}>
                <Text size="sm" flex="1 1 16rem" lineClamp={2} dir="auto">
                  {text}
                </Text>
                <Text size="sm" c="dimmed">
                  {marked > 0 ? t('quizResults.missedBy', { missed, asked: marked }) : unmarkedText}
                </Text>
              </Group>
              {marked > 0 && (
                <Progress aria-hidden color="orange" size="sm" value={(missed * 100) / marked} />
              )}
              {note && (
                <Text size="xs" c="dimmed" mt={4} lineClamp={2}>
                  {note}
                </Text>
              )}
            </div>
          ))}
        {questions.length > shownAtFirst && (
          <Button variant="subtle" size="compact-sm" onClick={all.toggle}>
            {t(showsAll ? 'quizResults.showFewer' : 'quizResults.showAll')}
          </Button>
        )}
      </Stack>
    </Card>
  );
}
