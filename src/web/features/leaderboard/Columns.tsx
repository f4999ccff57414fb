import { Grid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { PointRules } from './PointRules.tsx';

/** A list of points, beside how they are earned. */
export function Columns({ aside, children }: { aside?: ReactNode; children: ReactNode }) {
  return (
    <Grid gap="xl">
      <Grid.Col span={{ base: 12, lg: 8 }}>{children}</Grid.Col>
      <Grid.Col span={{ base: 12, lg: 4 }}>
        <Stack gap="lg">
          <PointRules />
          {aside}
        </Stack>
      </Grid.Col>
    </Grid>
  );
}
