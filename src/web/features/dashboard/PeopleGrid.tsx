import { ActionIcon, Box, Card, Group, Progress, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import classes from './Grid.module.css';

interface PagerProps {
  /** Where its texts are. */
  texts: 'dashboard.grid' | 'rating.matrix';
  across: number;
  width: number;
  count: number;
}

interface Props extends PagerProps {
  /** `share` is from 0 to 1. */
  columns: { id: number; title: string; share: number; detail: string }[];
  rows: { id: number; heading: ReactNode; cell: (columnId: number) => ReactNode }[];
}

/** A row for each person, and a page of columns, whose number is `across` in the address. */
export function PeopleGrid({ columns, rows, ...pager }: Props) {
  const { t } = useTranslation();
  return (
    <Card padding={0} className="divided">
      <ColumnPager {...pager} />
      {/* It takes the focus so that the arrow keys scroll it. */}
      <Box
        className={classes.scroller}
        component="section"
        tabIndex={0}
        aria-label={t(`${pager.texts}.title`)}
      >
        <table className={classes.grid}>
          <thead>
            <tr>
              <th scope="col">
                <Text size="xs" fw={600} c="dimmed">
                  {t('assignments.person')}
                </Text>
              </th>
              {columns.map(({ id, title, share, detail }) => (
                <th key={id} scope="col">
                  <Text size="xs" fw={600} lineClamp={3} title={title} dir="auto">
                    {title}
                  </Text>
                  <Progress
                    value={share * 100}
                    color="green"
                    size="xs"
                    my={4}
                    maw="12rem"
                    aria-hidden
                  />
                  <Text size="xs" c="dimmed">
                    {detail}
                  </Text>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, heading, cell }) => (
              <tr key={id}>
                <th scope="row">{heading}</th>
                {columns.map((column) => (
                  <td key={column.id}>{cell(column.id)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Box>
    </Card>
  );
}

function ColumnPager({ texts, across, width, count }: PagerProps) {
  const { t } = useTranslation();
  const [, setParams] = useSearchParams();
  if (count <= width && across === 1) return null;
  const last = Math.min(across * width, count);
  const go = (next: number) =>
    setParams((params) => ({ ...Object.fromEntries(params), across: String(next) }), {
      preventScrollReset: true,
    });
  return (
    <Group justify="flex-end" gap="xs" px="sm" py={6} wrap="nowrap">
      <Text component="output" size="xs" c="dimmed">
        {t(`${texts}.columns`, { first: (across - 1) * width + 1, last, count })}
      </Text>
      <ActionIcon
        variant="default"
        aria-label={t(`${texts}.earlier`)}
        disabled={across === 1}
        onClick={() => go(across - 1)}
      >
        <IconChevronLeft size={16} className="directional" aria-hidden />
      </ActionIcon>
      <ActionIcon
        variant="default"
        aria-label={t(`${texts}.later`)}
        disabled={last === count}
        onClick={() => go(across + 1)}
      >
        <IconChevronRight size={16} className="directional" aria-hidden />
      </ActionIcon>
    </Group>
  );
}

interface CellProps {
  colour: string;
  Picture: Icon;
  detail?: ReactNode;
  children: ReactNode;
}

export function StateCell({ colour, Picture, detail, children }: CellProps) {
  return (
    <Box
      className={classes.cell}
      bg={`var(--mantine-color-${colour}-light)`}
      c={`var(--mantine-color-${colour}-light-color)`}
    >
      <Picture size={16} aria-hidden />
      <span>
        {children}
        {detail && <small>{detail}</small>}
      </span>
    </Box>
  );
}
