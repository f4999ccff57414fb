import { Card, SimpleGrid, Text } from '@mantine/core';
import { Link } from 'react-router';
import { formatNumber } from '#web/lib/format.ts';
import classes from './Figures.module.css';

interface Figure {
  label: string;
  value: number;
  /** Shown in red unless it is zero. */
  isBad?: boolean;
  /** The page with the rows behind it. */
  to?: string;
}

/** A row of headline numbers. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <SimpleGrid
      cols={{
        base: 2,
        xs: figures.length > 4 ? 3 : figures.length,
        lg: figures.length,
      }}
      spacing="sm"
      className={classes.figures}
    >
      {figures.map(({ label, value, isBad, to }) => (
        <Card key={label} padding="md" component="dl" m={0}>
          <Text component="dt" size="sm" c="dimmed">
            {to ? (
              <Link to={to} className="stretched" preventScrollReset>
                {label}
              </Link>
            ) : (
              label
            )}
          </Text>
          <Text
            component="dd"
            fz="1.625rem"
            fw={650}
            lh={1.3}
            mt="auto"
            c={isBad && value > 0 ? 'red' : undefined}
          >
            {formatNumber(value)}
          </Text>
        </Card>
      ))}
    </SimpleGrid>
  );
}
