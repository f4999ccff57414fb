import { Table, Text, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import type { ReportCell, ReportColumn, ReportField } from '#contract/reports.ts';
import { cellText, columnName, decimalsFor } from './wording.ts';
import classes from './reports.module.css';

interface Props {
  definition: ReportDefinition;
  fields: ReportField[];
  columns: ReportColumn[];
  rows: ReportCell[][];
  /** A summary's measures over all its groups. */
  totals: ReportCell[] | undefined;
  onSort: (sort: ReportDefinition['sort']) => void;
}

export function ResultTable({ definition, fields, columns, rows, totals, onSort }: Props) {
  const { t } = useTranslation();
  const { sort, dataset } = definition;
  const fieldOf = (column: ReportColumn) => fields.find(({ key }) => key === column.field);
  const groupCount = columns.filter(({ measure }) => !measure).length;
  const isSummary = groupCount < columns.length;
  const decimals = columns.map((column, index) =>
    decimalsFor(column, [...rows.map((row) => row[index]), totals?.[index - groupCount]]),
  );
  const longest =
    columns[groupCount]?.type === 'share'
      ? 1
      : Math.max(0, ...rows.map((row) => Number(row[groupCount]) || 0));

  function heading(column: ReportColumn) {
    const isSorted = sort?.column === column.key;
    const Arrow = sort?.isDescending ? IconArrowDown : IconArrowUp;
    const direction = sort?.isDescending ? 'descending' : 'ascending';
    const isDescending = isSorted ? !sort.isDescending : column.measure !== null;
    return (
      <Table.Th key={column.key} data-type={column.type} aria-sort={isSorted ? direction : 'none'}>
        <UnstyledButton
          className={classes.heading}
          onClick={() => onSort({ column: column.key, isDescending })}
        >
          {columnName(column, fieldOf(column), dataset)}
          {isSorted && <Arrow size={14} aria-hidden />}
        </UnstyledButton>
      </Table.Th>
    );
  }

  function content(value: ReportCell, column: ReportColumn, index: number) {
    const text = cellText(value, column, decimals[index] ?? 0, fieldOf(column));
    if (value === null && isSummary && index < groupCount)
      return (
        <Text span inherit c="dimmed">
          {t('reports.none')}
        </Text>
      );
    if (index !== groupCount || groupCount === 0 || typeof value !== 'number' || longest === 0)
      return <bdi>{text}</bdi>;
    return (
      <span className={classes.measured}>
        <span className={classes.bar} aria-hidden>
          <span style={{ inlineSize: `${(Math.max(0, value) / longest) * 100}%` }} />
        </span>
        <span>{text}</span>
      </span>
    );
  }

  return (
    <Table className={classes.table} horizontalSpacing="md" verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>{columns.map(heading)}</Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {[...rows.entries()].map(([place, row]) => (
          <Table.Tr key={place}>
            {columns.map((column, index) => (
              <Table.Td key={column.key} data-type={column.type}>
                {content(row[index] ?? null, column, index)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
      {totals && groupCount > 0 && (
        <Table.Tfoot>
          <Table.Tr>
            <Table.Th scope="row" colSpan={groupCount}>
              {t('reports.overall')}
            </Table.Th>
            {columns.slice(groupCount).map((column, index) => (
              <Table.Td key={column.key} data-type={column.type}>
                {cellText(totals[index] ?? null, column, decimals[groupCount + index] ?? 0)}
              </Table.Td>
            ))}
          </Table.Tr>
        </Table.Tfoot>
      )}
    </Table>
  );
}
