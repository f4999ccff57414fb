import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import type { ComplianceRow } from '#contract/compliance.ts';
import { formatDay } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { StateBadge } from './states.tsx';
import { useAddress } from './use-address.ts';

function Lines({ main, detail }: { main?: string; detail?: string | null }) {
  return (
    <div>
      <Text size="sm" dir="auto">
        {main}
      </Text>
      <Text size="xs" c="dimmed" dir="auto">
        {detail}
      </Text>
    </div>
  );
}

export function PeopleTable({ rows }: { rows: ComplianceRow[] }) {
  const { t } = useTranslation();
  const address = useAddress();
  const page = useSearchParams()[0].get('page');
  const versionText = (version: number) => t('compliance.version', { version });

  return (
    <DataTable
      rows={rows.map((row, id) => ({ ...row, id }))}
      columns={[
        {
          label: t('assignments.person'),
          cell: ({ person, card }) => (
            <>
              <Anchor
                component={Link}
                to={address({ evidence: `${person.id}-${card.id}`, page })}
                preventScrollReset
                aria-label={t('compliance.evidenceOf', { name: person.name, title: card.title })}
                size="sm"
                fw={600}
                dir="auto"
              >
                {person.name}
              </Anchor>
              <Text size="xs" c="dimmed">
                {person.employeeId}
              </Text>
            </>
          ),
        },
        {
          label: t('compliance.place'),
          cell: ({ unit, manager }) =>
            (unit ?? manager) && <Lines main={unit?.name} detail={manager?.name} />,
        },
        {
          label: t('compliance.names.card'),
          cell: ({ card }) => <Lines main={card.title} detail={versionText(card.version)} />,
        },
        { label: t('compliance.state'), cell: ({ state }) => <StateBadge state={state} /> },
        { label: t('compliance.due'), width: 125, cell: ({ due }) => due && formatDay(due.day) },
        {
          label: t('compliance.completed'),
          width: 125,
          cell: ({ completion }) =>
            completion && (
              <Lines
                main={formatDay(completion.completedOn)}
                detail={versionText(completion.version)}
              />
            ),
        },
      ]}
    />
  );
}
