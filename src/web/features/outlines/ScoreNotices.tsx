import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { retakeItem, type Plan, type PlanOutline } from '#contract/outlines.ts';
import { itemsOf } from '#rules/outlines.ts';
import { call } from '#web/lib/api.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryClient, reportFailure } from '#web/lib/queries.ts';
import { outlinesIn, refreshPlan } from './plan.ts';

interface Props {
  plan: Plan;
  linkTo: (cardId: number) => string;
}

/** For each course that waits only for a better score, the lessons that can be taken again. */
export function ScoreNotices({ plan, linkTo }: Props) {
  return (
    plan.mayTake &&
    outlinesIn(plan).map((course) => <Notice key={course.id} course={course} linkTo={linkTo} />)
  );
}

function Notice({ course, linkTo }: Pick<Props, 'linkTo'> & { course: PlanOutline }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const retake = useMutation({
    async mutationFn(cardId: number) {
      // A read that began earlier and ended later would pass off the old attempt as fresh.
      await queryClient.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false });
      await call(retakeItem, { id: course.id, cardId });
      // The attempt that is on the screen has ended, and could not be read again.
      await refreshPlan();
      await navigate(linkTo(cardId));
    },
    onError: reportFailure,
  });
  const lessons = itemsOf(course).filter(
    ({ mayRetake, state }) => mayRetake && state !== 'to_retake',
  );
  if (lessons.length === 0) return null;

  const { title, leastScore: least, averageScore, isShortOfScore } = course;
  // Rounded down, so that an average just short is never shown as enough.
  const average = formatNumber(Math.floor((averageScore ?? 0) * 10) / 10);
  return (
    <Alert color="orange" icon={<IconTargetArrow aria-hidden />}>
      <Stack gap="xs">
        <Text size="sm">
          {t(isShortOfScore ? 'outlines.shortOfScore' : 'outlines.retaking', {
            title,
            least,
            average,
          })}
        </Text>
        {lessons.map(({ card, score }) => (
          <Group key={card.id} justify="space-between" gap="xs">
            <Text size="sm" fw={600}>
              {score === null
                ? card.title
                : t('outlines.titleAndScore', { title: card.title, score: formatNumber(score) })}
            </Text>
            <Button
              size="xs"
              variant="default"
              aria-label={t('outlines.retakeTitle', { title: card.title })}
              loading={retake.isPending && retake.variables === card.id}
              onClick={() => retake.mutate(card.id)}
            >
              {t('learning.takeAgain')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
