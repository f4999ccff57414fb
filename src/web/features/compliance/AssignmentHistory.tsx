import { Anchor, Card, Stack, Text, Timeline } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import type { ComplianceEvidence } from '#contract/compliance.ts';
import { usePriorities } from '#web/entities/assignment/PriorityBadge.tsx';
import { formatDay, formatList, useDates } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';
import { useAddress } from './use-address.ts';

type Assignment = ComplianceEvidence['assignments'][number];
type Step = Assignment['cycles'][number]['steps'][number];

function stepText({ status, dueDate }: Step, before: Step | undefined): string {
  if (status !== 'open') return t(`compliance.steps.${status}`);
  if (!dueDate) return t(before ? 'compliance.steps.reopened' : 'compliance.steps.assigned');
  const kind = before ? (before.status === 'open' ? 'moved' : 'reopenedDue') : 'assignedDue';
  return t(`compliance.steps.${kind}`, { day: formatDay(dueDate) });
}

/** Why the card was owed, and what became of each cycle. */
export function AssignmentHistory({ assignments }: { assignments: Assignment[] }) {
  const { date, dateTime } = useDates();
  const address = useAddress();
  const { labelOf } = usePriorities();
  return (
    <Section title={t('nav.assignments')}>
      {assignments.map(({ id, priority, groups, everyMonths, withdrawnAt, cycles, ...given }) => (
        <Card key={id} padding="md">
          <Stack gap="sm">
            <div>
              <Text size="sm" fw={600}>
                {t('compliance.assignedBy', {
                  name: given.assignedBy.name,
                  date: date(given.assignedAt),
                })}
              </Text>
              {[
                labelOf(priority),
                everyMonths && t('compliance.every', { count: everyMonths }),
                groups.length > 0 && t('compliance.throughGroups', { names: formatList(groups) }),
                given.message && t('gates.quoted', { words: given.message }),
                withdrawnAt && t('compliance.withdrawnOn', { date: date(withdrawnAt) }),
              ].map(
                (line, index) =>
                  typeof line === 'string' &&
                  line && (
                    <Text key={index} size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                      {line}
                    </Text>
                  ),
              )}
            </div>
            {cycles.map(({ id: cycleId, number, steps }) => (
              <div key={cycleId}>
                {everyMonths && (
                  <Text size="xs" fw={600} mb="xs">
                    {t('compliance.cycle', { number })}
                  </Text>
                )}
                <Timeline bulletSize={12} lineWidth={2} active={steps.length}>
                  {steps.map((step, index) => (
                    <Timeline.Item key={index} mt={index && 'xs'}>
                      <Text size="sm" lh={1.1} c={step.status === 'missed' ? 'red' : undefined}>
                        {stepText(step, steps[index - 1])}
                      </Text>
                      <Text size="xs" c="dimmed">
                        {dateTime(step.at)}
                      </Text>
                    </Timeline.Item>
                  ))}
                </Timeline>
              </div>
            ))}
            {!withdrawnAt && (
              <Anchor
                component={Link}
                to={address({ assignmentId: id, priority: 'any', evidence: null })}
                size="sm"
              >
                {t('compliance.onlyThis')}
              </Anchor>
            )}
          </Stack>
        </Card>
      ))}
    </Section>
  );
}
