import { Card, Group, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DashboardData, PanelData } from '#contract/analytics.ts';
import { panels } from '#rules/analytics-dashboards.ts';
import { analyticsRules } from '#rules/analytics.ts';
import { errorText } from '#web/lib/error-text.ts';
import { Pager } from '#web/ui/Pager.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import type { Source } from './source.ts';
import { BarTable, GridTable, NoLines } from './tables.tsx';
import { Trend } from './Trend.tsx';
import type { Opened } from './use-choices.ts';
import classes from './analytics.module.css';

interface Props {
  panel: PanelData;
  data: DashboardData;
  source: Source;
  onOpen: (opened: Opened) => void;
}

export function Panel({ panel: firstPage, data, source, onOpen }: Props) {
  const { t } = useTranslation();
  const { name } = firstPage;
  const { by, figures } = panels[name];
  const [page, setPage] = useState(1);
  const later = useQuery({
    queryKey: [...source.key, name, page, data.refreshedAt],
    queryFn: () => source.dashboard({ panel: name, page }),
    placeholderData: keepPreviousData,
    enabled: page > 1,
  });
  const panel = (page > 1 && later.data?.panels[0]) || firstPage;
  const title = t(`analytics.panels.${name}.title`);
  const heading = (
    <div>
      <Title order={2} fz="md">
        {title}
      </Title>
      <Text size="xs" c="dimmed">
        {t(`analytics.panels.${name}.text`)}
      </Text>
    </div>
  );

  function table(of: Exclude<typeof by, 'time'>) {
    if (later.isError) return <ErrorNotice>{errorText(later.error)}</ErrorNotice>;
    if (panel.lines.length === 0) return <NoLines figure={figures[0]} />;
    return (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it.
      <section className={classes.scroller} aria-label={title} tabIndex={0}>
        {of === 'itemAndUnit' ? (
          <GridTable panel={panel} onOpen={onOpen} />
        ) : (
          <BarTable panel={panel} by={of} onOpen={onOpen} />
        )}
      </section>
    );
  }

  return (
    <Card
      padding="md"
      className={classes.panel}
      data-wide={by === 'itemAndUnit' || panel.figures.length > 3 || undefined}
    >
      {by === 'time' ? (
        <Trend
          heading={heading}
          title={title}
          panel={panel}
          figure={figures[0]}
          data={data}
          onOpen={onOpen}
        />
      ) : (
        <>
          {heading}
          {table(by)}
          {panel.total > analyticsRules.panelRows && (
            <Group justify="flex-end" mt="auto" className={classes.screenOnly}>
              <Pager
                value={page}
                onChange={setPage}
                siblings={0}
                total={Math.ceil(panel.total / analyticsRules.panelRows)}
              />
            </Group>
          )}
        </>
      )}
    </Card>
  );
}
