import { Box, Flex, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { getTeamSummary, type Arrangement } from '#contract/dashboard.ts';
import { AssignButton } from '#web/entities/assignment/AssignButton.tsx';
import { depthChoice } from '#web/entities/team/parts.tsx';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { useList } from '#web/lib/use-list.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Grid } from './Grid.tsx';
import { NudgeAllButton } from './NudgeDialog.tsx';
import { Completion, DueWidget, ExpiringWidget, TeamFigures } from './widgets.tsx';

type Widgets = Record<
  'completion' | 'figures' | 'grid' | 'overdue' | 'soon' | 'expiring' | 'approvals',
  ReactNode
>;

function Headline({ completion, figures }: Widgets) {
  return (
    <Flex gap="sm" direction={{ base: 'column', lg: 'row' }}>
      <Box display="grid" w={{ lg: 250 }}>
        {completion}
      </Box>
      <Box display="grid" flex={1} miw={0}>
        {figures}
      </Box>
    </Flex>
  );
}

const layouts: Record<Arrangement, (widgets: Widgets) => ReactNode> = {
  v1: (widgets) => (
    <>
      <Headline {...widgets} />
      {widgets.grid}
      {widgets.approvals}
      {widgets.overdue}
      {widgets.soon}
      {widgets.expiring}
    </>
  ),
  v2: (widgets) => (
    <>
      <Headline {...widgets} />
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl">
        <Stack gap="xl">
          {widgets.overdue}
          {widgets.soon}
        </Stack>
        <Stack gap="xl">
          {widgets.approvals}
          {widgets.expiring}
        </Stack>
      </SimpleGrid>
      {widgets.grid}
    </>
  ),
  galaxy: (widgets) => (
    <>
      <Flex gap="xl" direction={{ base: 'column', lg: 'row' }}>
        <Stack gap="xl" w={{ lg: 320 }} flex="none">
          {widgets.completion}
          {widgets.approvals}
        </Stack>
        <Stack gap="xl" flex={1} miw={0}>
          {widgets.figures}
          {widgets.overdue}
          {widgets.expiring}
        </Stack>
      </Flex>
      {widgets.grid}
      {widgets.soon}
    </>
  ),
};

/** The inbox is another feature's, so it is handed in. */
export function Overview({ approvals }: { approvals: ReactNode }) {
  const list = useList(getTeamSummary, {});
  const { query, values } = list;
  const people = values.people === 'direct' ? 'direct' : 'all';
  const { label, options } = depthChoice();

  return (
    <TeamPage
      actions={
        <>
          {query.data?.hasIndirectReports && (
            <NativeSelect
              aria-label={label}
              data={options.map(([value, text]) => ({ value, label: text }))}
              value={people}
              onChange={(event) => list.set({ people: event.currentTarget.value, across: null })}
            />
          )}
          <AssignButton variant="default" />
          <NudgeAllButton people={people} count={query.data?.states.overdue} />
        </>
      }
    >
      <Loaded query={query}>
        {(summary) =>
          layouts[summary.arrangement]({
            approvals,
            completion: <Completion summary={summary} />,
            figures: <TeamFigures summary={summary} people={people} />,
            grid: <Grid />,
            overdue: <DueWidget people={people} when="overdue" />,
            soon: <DueWidget people={people} when="soon" />,
            expiring: <ExpiringWidget people={people} />,
          })
        }
      </Loaded>
    </TeamPage>
  );
}
