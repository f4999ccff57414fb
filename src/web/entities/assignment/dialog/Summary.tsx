import { Text } from '@mantine/core';
import { dir } from 'i18next';
import { useTranslation } from 'react-i18next';
import { monthsOf } from '#rules/assignments.ts';
import { formatDay, formatList } from '#web/lib/format.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Cycles } from '../Cycles.tsx';
import { usePriorities } from '../PriorityBadge.tsx';
import { dueText, howOften } from '../wording.ts';
import { choicesIn } from './Chosen.tsx';
import { toAssignment, type Draft, type SentCard } from './draft.ts';
import { useComingDates } from './RecurringTab.tsx';

/** The list is in the reader's language, whatever its first name is in. */
const audienceOf = (draft: Draft) => (
  <span dir={dir()}>{formatList(choicesIn(draft).map(({ name }) => name))}</span>
);

export function ShareSummary({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  return (
    <Facts
      facts={[
        [t('assigning.audience'), audienceOf(draft)],
        [t('assignments.message'), draft.message],
      ]}
    />
  );
}

export function AssignmentSummary({ card, draft }: { card: SentCard; draft: Draft }) {
  const { t } = useTranslation();
  const { labelOf } = usePriorities();
  const cycles = useComingDates(draft).data?.cycles;
  const request = toAssignment(card, draft);
  const { recurrence } = request;
  return (
    <>
      <Facts
        facts={[
          [t('assigning.audience'), audienceOf(draft)],
          [
            t('assigning.scope'),
            draft.groups.length > 0 && t(`assigning.scopes.${draft.groupScope}`),
          ],
          [t('assigning.priority'), labelOf(draft.priority)],
          [t('assigning.deadline'), !recurrence && dueText(request)],
          [
            t('assigning.frequency'),
            recurrence && howOften(monthsOf(recurrence.frequency, recurrence.everyMonths)),
          ],
          [t('assigning.timing'), recurrence && t(`assigning.timings.${draft.timing}`)],
          [t('assigning.endDate'), recurrence?.endDate && formatDay(recurrence.endDate)],
          [t('assignments.message'), draft.message],
        ]}
      />
      {recurrence && cycles && <Cycles cycles={cycles} />}
      {recurrence?.isRolling && (
        <Text size="xs" c="dimmed">
          {t('assigning.rollingDates')}
        </Text>
      )}
    </>
  );
}
