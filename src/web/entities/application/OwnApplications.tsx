import { Anchor, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listMyApplications, type Application } from '#contract/applications.ts';
import { paths } from '#rules/paths.ts';
import { periodOf } from '#web/entities/opportunity/wording.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { StateBadge } from './StateBadge.tsx';

const awaitsAnswer = ({ moves }: Application) => moves.some((to) => to !== 'withdrawn');

/** The reader's invitations, and the places that are theirs to confirm. Nothing, if there are none. */
export function WaitingForAnswer() {
  const { t } = useTranslation();
  const enabled = useCanUse()(listMyApplications);
  const own = useQuery({ ...queryOf(listMyApplications, {}), enabled }).data?.items ?? [];
  const waiting = own.filter(awaitsAnswer);
  return (
    waiting.length > 0 && (
      <Section title={t('applications.waiting')}>
        <OwnApplications applications={waiting} />
      </Section>
    )
  );
}

export function OwnApplications({ applications }: { applications: Application[] }) {
  const { t } = useTranslation();
  const { date } = useDates();
  return (
    <DataTable
      rows={applications}
      columns={[
        {
          label: t('applications.opportunity'),
          cell: ({ opportunity }) => (
            <div>
              <Anchor component={Link} to={paths.opportunity(opportunity)} fw={600} size="sm">
                <bdi>{opportunity.title}</bdi>
              </Anchor>
              <Text size="xs" c="dimmed" dir="auto">
                {opportunity.timeCommitment}
              </Text>
            </div>
          ),
        },
        { label: t('projects.dates'), cell: ({ opportunity }) => periodOf(opportunity) },
        {
          label: t('applications.status'),
          cell: (row) => (
            <div>
              <StateBadge state={row.state} />
              <Text size="xs" c="dimmed">
                {date(row.movedAt)}
              </Text>
            </div>
          ),
        },
        {
          label: t('applications.actions'),
          isLabelHidden: true,
          cell: (row) =>
            awaitsAnswer(row) && (
              <Group justify="flex-end">
                <Button
                  component={Link}
                  to={paths.opportunity(row.opportunity)}
                  size="xs"
                  variant="light"
                >
                  {t('projects.answer')}
                </Button>
              </Group>
            ),
        },
      ]}
    />
  );
}
