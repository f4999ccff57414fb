import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { refreshAnalytics, type DashboardData } from '#contract/analytics.ts';
import { dashboards, type DashboardName } from '#rules/analytics-dashboards.ts';
import { problemOf } from '#web/lib/api.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { Filters } from './Filters.tsx';
import { Headlines } from './Headlines.tsx';
import { Panel } from './Panel.tsx';
import { RowsDialog } from './RowsDialog.tsx';
import type { Source } from './source.ts';
import type { Opened } from './use-choices.ts';
import { sourceOf } from './wording.ts';
import classes from './analytics.module.css';

interface Props {
  page: Omit<ComponentProps<typeof Page>, 'children'>;
  name: DashboardName;
  source: Source;
  tabs: ReactNode;
  isOfOrganisation?: boolean;
}

export function Dashboard({ page, name, source, tabs, isOfOrganisation = false }: Props) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const [opened, setOpened] = useState<Opened>();
  const query = useQuery({
    queryKey: source.key,
    queryFn: () => source.dashboard(),
    // The figures stay while a filter changes, but not under another dashboard's heading.
    placeholderData: (data, last) => (last?.queryKey[1] === name ? data : undefined),
    refetchInterval: ({ state }) => (state.data?.isRefreshing ? 2000 : false),
  });
  const [fault] = problemOf(query.error)?.errors ?? [];
  const hasPeriod = dashboards[name].headlines.some((figure) => sourceOf(figure).time !== 'today');

  if (problemOf(query.error)?.status === 403)
    return (
      <Loaded query={query} isPage>
        {() => null}
      </Loaded>
    );

  return (
    <Page {...page}>
      <Stack gap="md" className={classes.dashboard}>
        <div className={classes.screenOnly}>{tabs}</div>
        {fault ? (
          <Empty
            icon={IconHourglass}
            title={t('analytics.badFilters')}
            text={codedText('fieldErrors', fault, fault.message)}
            action={
              <Button component={Link} to={pathname} variant="default">
                {t('analytics.clearFilters')}
              </Button>
            }
          />
        ) : (
          <Loaded query={query}>
            {(data) => (
              <>
                <Filters data={data} hasPeriod={hasPeriod} hasPlaces={isOfOrganisation} />
                <Freshness data={data} mayRefresh={isOfOrganisation} />
                {!data.refreshedAt && (
                  <Empty
                    icon={IconHourglass}
                    title={t('analytics.firstTime')}
                    text={t('analytics.firstTimeText')}
                  />
                )}
                <Stack gap="md" className={classes.figures} aria-busy={query.isPlaceholderData}>
                  <Headlines data={data} onOpen={setOpened} />
                  <div className={classes.panels}>
                    {data.panels.map((panel) => (
                      <Panel
                        key={JSON.stringify([panel.name, source.key])}
                        panel={panel}
                        data={data}
                        source={source}
                        onOpen={setOpened}
                      />
                    ))}
                  </div>
                </Stack>
                {opened && (
                  <RowsDialog
                    opened={opened}
                    data={data}
                    source={source}
                    onClose={() => setOpened(undefined)}
                  />
                )}
              </>
            )}
          </Loaded>
        )}
      </Stack>
    </Page>
  );
}

function Freshness({ data, mayRefresh }: { data: DashboardData; mayRefresh: boolean }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const refresh = useAction(refreshAnalytics);
  if (!data.refreshedAt) return null;
  return (
    <Group gap="xs" style={{ rowGap: 0 }}>
      {data.isLimited && <Text size="xs">{t('analytics.limited')}</Text>}
      <Text size="xs" c="dimmed" component="output">
        {t(data.isRefreshing ? 'analytics.refreshing' : 'analytics.asOf', {
          time: dateTime(data.refreshedAt),
        })}
      </Text>
      {mayRefresh && !data.isRefreshing && (
        <Anchor
          component="button"
          size="xs"
          py={4}
          className={classes.screenOnly}
          onClick={() => refresh.mutate({})}
        >
          {t('analytics.refresh')}
        </Anchor>
      )}
    </Group>
  );
}
