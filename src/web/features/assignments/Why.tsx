import { Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import type { listMyAssignments } from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { howOften } from '#web/entities/assignment/wording.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatList, useDates } from '#web/lib/format.ts';

type Reason = OutputOf<typeof listMyAssignments>['items'][number]['reasons'][number];

function wayOf({ groups, isForReports }: Reason) {
  if (groups.length > 0) return t('assigning.why.group', { groups: formatList(groups) });
  return t(isForReports ? 'assigning.why.report' : 'assigning.why.chosen');
}

/** One of the assignments behind what the reader owes. */
export function Why({ reason }: { reason: Reason }) {
  const { date } = useDates();
  const { assignedBy, assignedAt, recurs, message } = reason;
  return (
    <Stack gap={6}>
      <PersonLine
        name={assignedBy.name}
        detail={t('assignments.assignedOn', { date: date(assignedAt) })}
      />
      <div>
        <Text size="sm" c="dimmed">
          {wayOf(reason)}
        </Text>
        {recurs && (
          <Text size="sm" c="dimmed">
            {t('assigning.why.cycle', { often: howOften(recurs.everyMonths), cycle: recurs.cycle })}
          </Text>
        )}
      </div>
      {message && (
        <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-line' }}>
          {message}
        </Text>
      )}
    </Stack>
  );
}
