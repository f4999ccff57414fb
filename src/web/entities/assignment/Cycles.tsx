import { Table } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Assignment } from '#contract/assignments.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';

export function Cycles({ cycles }: Pick<Assignment, 'cycles'>) {
  const { t } = useTranslation();
  return (
    <Table aria-label={t('assigning.comingDates')} fz="sm" horizontalSpacing={0}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('assigning.cycle')}</Table.Th>
          <Table.Th>{t('assigning.opens')}</Table.Th>
          <Table.Th>{t('assigning.due')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {cycles.map(({ number, startDate, dueDate }) => (
          <Table.Tr key={number}>
            <Table.Td>{formatNumber(number)}</Table.Td>
            <Table.Td>{formatDay(startDate)}</Table.Td>
            <Table.Td>{formatDay(dueDate)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
