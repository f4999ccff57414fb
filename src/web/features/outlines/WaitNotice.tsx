import { Alert } from '@mantine/core';
import { IconCalendarTime, IconInfoCircle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/outlines.ts';
import { itemsOf } from '#rules/outlines.ts';
import { useDates } from '#web/lib/format.ts';
import { nextOpening, stepsIn } from './plan.ts';

/** Says why nothing is asked for now. */
export function WaitNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { root } = plan;
  const hasWork = stepsIn(plan).some(
    ({ isPending, isRequired, lock }) => isPending && isRequired && !lock,
  );
  const opensAt = nextOpening(plan);
  if (itemsOf(root).length === 0)
    return (
      <Alert color="gray" icon={<IconInfoCircle aria-hidden />}>
        {t('outlines.nothingToTake')}
      </Alert>
    );
  if (hasWork || !opensAt || root.state === 'completed' || root.isMet) return null;
  return (
    <Alert color="blue" icon={<IconCalendarTime aria-hidden />}>
      {t(root.state === 'not_started' ? 'outlines.joinToHear' : 'outlines.upToDate', {
        moment: dateTime(opensAt),
      })}
    </Alert>
  );
}
