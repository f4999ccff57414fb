import { Anchor, Badge, Card, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Submission, SubmissionState } from '#contract/submissions.ts';
import { FileLink } from '#web/entities/media/FileLink.tsx';
import { useDates } from '#web/lib/format.ts';
import { WrittenText } from '#web/ui/WrittenText.tsx';

const colours: Record<SubmissionState, string> = {
  pending: 'blue',
  approved: 'green',
  returned: 'orange',
  withdrawn: 'gray',
  outdated: 'gray',
};

export function StateBadge({ state }: { state: SubmissionState }) {
  const { t } = useTranslation();
  return <Badge color={colours[state]}>{t(`project.states.${state}`)}</Badge>;
}

export function Verdict({ submission }: { submission: Submission }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { state, reviewer, reviewedAt, feedback, score } = submission;
  if (!reviewer || !reviewedAt) return null;
  const kind = state === 'returned' ? 'returned' : score === null ? 'approved' : 'scored';
  return (
    <Paper bg={`var(--mantine-color-${colours[state]}-light)`} radius="md" p="sm">
      <Text size="sm" fw={600}>
        {t(`project.verdicts.${kind}`, { name: reviewer.name, date: date(reviewedAt), score })}
      </Text>
      {feedback && <WrittenText size="sm">{feedback}</WrittenText>}
    </Paper>
  );
}

/** What was handed in, and what came of it. */
export function SubmissionView({
  submission,
  children,
}: {
  submission: Submission;
  children?: ReactNode;
}) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { state, submittedAt, text, link, files } = submission;
  return (
    <Card padding="md">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <Text size="sm" c="dimmed">
            {t('project.handedInOn', { date: dateTime(submittedAt) })}
          </Text>
          <StateBadge state={state} />
        </Group>
        {text && <WrittenText size="sm">{text}</WrittenText>}
        {link && (
          <Anchor
            href={link}
            target="_blank"
            rel="noopener noreferrer"
            size="sm"
            style={{ overflowWrap: 'anywhere' }}
          >
            <bdi>{link}</bdi>
          </Anchor>
        )}
        {files.map((file) => (
          <FileLink key={file.id} file={file} />
        ))}
        <Verdict submission={submission} />
        {children}
      </Stack>
    </Card>
  );
}
