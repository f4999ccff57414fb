import { Button, Divider, Group, Paper, Stack, Text } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Card } from '#contract/content.ts';
import { getProjectCard, withdrawSubmission, type ProjectCard } from '#contract/submissions.ts';
import { paths } from '#rules/paths.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { SubmissionView, Verdict } from './SubmissionView.tsx';
import { SubmitForm } from './SubmitForm.tsx';

export default function ProjectPlayer({ card }: PlayerProps) {
  const query = useQuery(queryOf(getProjectCard, { id: card.id }));
  return (
    <Loaded query={query}>{(project) => <ProjectView card={card} project={project} />}</Loaded>
  );
}

function ProjectView({ card, project }: { card: Card; project: ProjectCard }) {
  const { t } = useTranslation();
  const { submissions, actions, waitingCount } = project;
  const [latest] = submissions;
  const withdraw = useAction(withdrawSubmission, () => confirmDone(t('project.withdrawn')));

  // Handing in and withdrawing each take away the button that had the focus.
  const view = useRef<HTMLDivElement>(null);
  const maySubmit = actions.includes('submit');
  useDidUpdate(() => {
    if (document.activeElement === document.body)
      view.current?.querySelector<HTMLElement>(maySubmit ? 'textarea' : '[tabindex="-1"]')?.focus();
  }, [maySubmit]);

  return (
    <Stack gap="lg" ref={view}>
      {actions.includes('review') && (
        <Paper bg="var(--page-background)" radius="md" p="sm">
          <Group justify="space-between" gap="xs">
            <Text size="sm">
              {waitingCount > 0
                ? t('project.waiting', { count: waitingCount })
                : t('project.noneWaiting')}
            </Text>
            <Button
              component={Link}
              to={paths.submissions(card)}
              size="xs"
              variant={waitingCount > 0 ? 'filled' : 'default'}
            >
              {t('project.viewSubmissions')}
            </Button>
          </Group>
        </Paper>
      )}
      <RichText html={card.body} />
      {!card.publishedAt && (
        <Text size="sm" c="dimmed">
          {t('project.formOncePublished')}
        </Text>
      )}
      {maySubmit && (
        <>
          <Divider color="var(--divider)" />
          {latest?.state === 'returned' && <Verdict submission={latest} />}
          <SubmitForm key={latest?.id} cardId={card.id} project={project} />
        </>
      )}
      {latest && (
        <Stack gap="sm">
          <Text fw={650} tabIndex={-1}>
            {t('project.yourSubmissions')}
          </Text>
          {submissions.map((submission) => (
            <SubmissionView key={submission.id} submission={submission}>
              {submission === latest && actions.includes('withdraw') && (
                <Group justify="space-between" gap="xs">
                  <Text size="sm" c="dimmed">
                    {t('project.youWillHear')}
                  </Text>
                  <Button
                    variant="default"
                    size="xs"
                    loading={withdraw.isPending}
                    onClick={() => withdraw.mutate({ id: card.id, submissionId: submission.id })}
                  >
                    {t('project.withdraw')}
                  </Button>
                </Group>
              )}
            </SubmissionView>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
