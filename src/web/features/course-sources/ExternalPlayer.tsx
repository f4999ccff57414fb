import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconCheck, IconExternalLink } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import {
  confirmExternalCourse,
  getExternalCourse,
  updateExternalProgress,
} from '#contract/course-sources.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { startCard } from '#contract/learning.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { queryOf, refreshAll, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';

export default function ExternalPlayer(props: PlayerProps) {
  const query = useQuery(queryOf(getExternalCourse, { id: props.card.id }));
  return <Loaded query={query}>{(course) => <Launch {...props} course={course} />}</Loaded>;
}

function Launch({
  card,
  progress,
  course,
}: PlayerProps & { course: OutputOf<typeof getExternalCourse> }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { id } = card;
  const start = useAction(startCard);
  const confirm = useAction(confirmExternalCourse);
  const check = useMutation({
    mutationFn: () => call(updateExternalProgress, { user_id: user.id, ecl_id: course.eclId }),
    onSuccess: refreshAll,
  });
  const isUnderWay = progress.state === 'in_progress' && progress.actions.includes('take');
  const isTracked = isUnderWay && course.tracking !== 'self';

  const selfText = card.hasGates ? 'courseSources.selfGatedText' : 'courseSources.selfText';
  const checkAgain = () => isTracked && !document.hidden && !check.isPending && check.mutate();
  const checkOnArrival = useEffectEvent(checkAgain);
  useEffect(() => void checkOnArrival(), []);
  useWindowEvent('visibilitychange', checkAgain);

  return (
    <Stack gap="lg">
      <RichText html={card.body} />
      {isTracked && (
        <Stack gap={6}>
          <Progress size="sm" value={progress.percent} aria-label={t('learning.progress')} />
          <Text component="output" size="sm" c="dimmed">
            {t('courseSources.reported', {
              percent: progress.percent,
              name: course.eclSourceTypeName,
            })}
          </Text>
        </Stack>
      )}
      {check.isError && <ErrorNotice>{errorText(check.error)}</ErrorNotice>}
      <Group>
        <Button
          component="a"
          href={course.launchUrl}
          target="_blank"
          rel="noopener noreferrer"
          variant={progress.state === 'completed' ? 'default' : 'filled'}
          rightSection={<IconExternalLink size={16} aria-hidden />}
          onClick={() => progress.actions.includes('take') && start.mutate({ id })}
        >
          {t(`courseSources.launch.${progress.state}`)}
        </Button>
        {isTracked && (
          <Button variant="default" loading={check.isPending} onClick={checkAgain}>
            {t('courseSources.checkNow')}
          </Button>
        )}
        {isUnderWay && !isTracked && (
          <Button
            variant="default"
            leftSection={<IconCheck size={16} aria-hidden />}
            loading={confirm.isPending}
            onClick={() => confirm.mutate({ id })}
          >
            {t(card.hasGates ? 'gates.finished' : 'learning.complete')}
          </Button>
        )}
      </Group>
      <Text size="sm" c="dimmed">
        {t(course.tracking === 'self' ? selfText : 'courseSources.trackedText', {
          name: course.eclSourceTypeName,
        })}
      </Text>
    </Stack>
  );
}
