import { Card, Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './DataTable.module.css';

interface Column<Row> {
  label: string;
  /** For a column of buttons, whose name only a screen reader needs. */
  isLabelHidden?: boolean;
  /** Lines up the columns of tables that follow one another. */
  width?: string | number;
  cell: (row: Row) => ReactNode;
}

export function DataTable<Row extends { id: number | string }>({
  rows,
  columns,
}: {
  rows: Row[];
  columns: Column<Row>[];
}) {
  return (
    <Card padding={0}>
      <Table className={classes.table} horizontalSpacing="md" verticalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ label, isLabelHidden, width }) => (
              <Table.Th key={label} w={width}>
                {isLabelHidden ? <VisuallyHidden>{label}</VisuallyHidden> : label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.id}>
              {columns.map(({ label, isLabelHidden, cell }) => (
                <Table.Td key={label} data-label={isLabelHidden ? '' : label}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}
