import { Anchor, Card, Group, Table, Text } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import type {
  ComplianceFilters,
  CompliancePart,
  getComplianceSummary,
} from '#contract/compliance.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  complianceStates,
  rateOf,
  withDirectly,
  type Grouping,
  type StateCounts,
} from '#rules/compliance.ts';
import { formatNumber } from '#web/lib/format.ts';
import type { ParamChanges } from '#web/lib/search-params.ts';
import { shareText, StateBar, stateName, withoutName } from './states.tsx';
import { useAddress } from './use-address.ts';
import classes from './compliance.module.css';

function nameOf(by: Grouping, { name, isDirect }: CompliancePart): string {
  if (by === 'card') return name ?? '';
  if (name === null) return withoutName(by);
  if (by === 'group') return name;
  return isDirect ? t(`compliance.directly.${by}`, { name }) : name;
}

function Rate({ counts }: { counts: StateCounts }) {
  return (
    <Table.Td>
      <Group gap="xs" wrap="nowrap">
        <Text size="sm" fw={600} w="3.5rem" flex="none">
          {shareText(rateOf(counts))}
        </Text>
        <StateBar counts={counts} />
      </Group>
    </Table.Td>
  );
}

/** One level of the summary. A name leads to the next level, and a figure to the people behind it. */
export function PartsTable({
  report,
  filters,
  isOfTeam,
}: {
  isOfTeam: boolean;
  report: OutputOf<typeof getComplianceSummary>;
  filters: ComplianceFilters;
}) {
  const address = useAddress();
  const { by } = report;

  function row(part: CompliancePart) {
    const { id, isDirect, hasParts, people, counts } = part;
    const name = nameOf(by, part);
    const directly = withDirectly(filters, by, isDirect);
    const link = (changes: ParamChanges) => ({
      to: address({ [`${by}Id`]: id, directly, by: 'person', ...changes }),
      preventScrollReset: true,
    });
    const next = by === 'card' && !isOfTeam ? 'unit' : hasParts ? by : 'person';
    return (
      <Table.Tr key={id}>
        <Table.Th scope="row">
          <Anchor component={Link} {...link({ by: next })} size="sm" fw={600} dir="auto">
            {name}
          </Anchor>
        </Table.Th>
        <Rate counts={counts} />
        <Table.Td data-label={t('nav.people')}>{formatNumber(people)}</Table.Td>
        {complianceStates.map((state) => (
          <Table.Td
            key={state}
            data-label={stateName(state)}
            data-zero={counts[state] === 0 || undefined}
          >
            {counts[state] === 0 ? (
              formatNumber(0)
            ) : (
              <Anchor
                component={Link}
                {...link({ state })}
                size="sm"
                c={state === 'overdue' ? 'red' : 'inherit'}
                fw={state === 'overdue' ? 600 : undefined}
                aria-label={t('compliance.figure', {
                  name,
                  state: stateName(state),
                  figure: formatNumber(counts[state]),
                })}
              >
                {formatNumber(counts[state])}
              </Anchor>
            )}
          </Table.Td>
        ))}
      </Table.Tr>
    );
  }

  return (
    <>
      <Card padding={0}>
        <Table className={classes.parts} horizontalSpacing="sm" verticalSpacing="sm">
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t(`compliance.names.${by}`)}</Table.Th>
              <Table.Th w="20%">{t('compliance.rate')}</Table.Th>
              <Table.Th w="7%">{t('nav.people')}</Table.Th>
              {complianceStates.map((state) => (
                <Table.Th key={state} w="8%">
                  {stateName(state)}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>{report.items.map(row)}</Table.Tbody>
          <Table.Tfoot>
            <Table.Tr>
              <Table.Th scope="row">{t('compliance.total')}</Table.Th>
              <Rate counts={report.counts} />
              <Table.Td>{formatNumber(report.people)}</Table.Td>
              {complianceStates.map((state) => (
                <Table.Td key={state}>{formatNumber(report.counts[state])}</Table.Td>
              ))}
            </Table.Tr>
          </Table.Tfoot>
        </Table>
      </Card>
      {(by === 'group' || by === 'manager') && (
        <Text size="xs" c="dimmed">
          {t(`compliance.notes.${by}`)}
        </Text>
      )}
    </>
  );
}
