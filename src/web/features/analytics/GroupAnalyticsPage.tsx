import { NativeSelect } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { getGroup, listGroups } from '#contract/groups.ts';
import { groupDashboardNames } from '#rules/analytics-dashboards.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { withParams } from '#web/lib/search-params.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { Dashboard } from './Dashboard.tsx';
import { groupSource } from './source.ts';
import { useChoices } from './use-choices.ts';

/** The group is the one in the address, or else the first that the reader leads. */
export default function GroupAnalyticsPage() {
  const { t } = useTranslation();
  const { slug } = useParams();
  const { places, change } = useChoices();
  const query = useQuery(queryOf(listGroups, { role: 'leader', pageSize: 50 }));

  return (
    <Loaded query={query} isPage>
      {({ items: led }) => {
        const reference = slug ?? places.groupId ?? led[0]?.id;
        if (reference === undefined)
          return (
            <Page title={t('analytics.group.title')}>
              <Empty
                icon={IconUsersGroup}
                title={t('analytics.group.none')}
                text={t('analytics.group.noneText')}
              />
            </Page>
          );
        const switcher = led.length > 1 && led.some(({ id }) => id === reference) && (
          <NativeSelect
            aria-label={t('analytics.filters.group')}
            maw={280}
            value={String(reference)}
            data={led.map(({ id, name }) => ({ value: String(id), label: name }))}
            onChange={(event) => change({ groupId: event.currentTarget.value })}
          />
        );
        return <OfGroup reference={String(reference)} switcher={switcher} />;
      }}
    </Loaded>
  );
}

function OfGroup({ reference, switcher }: { reference: string; switcher: ReactNode }) {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const { days, compare } = useChoices();
  const name = pathname.startsWith(paths.analytics('insights')) ? 'insights' : 'assignment';

  return (
    <Loaded query={useQuery(queryOf(getGroup, { id: reference }))} isPage>
      {(group) => {
        const params = withParams(search, { groupId: group.id });
        const addressOf = (dashboard: string) => `${paths.analytics(dashboard)}?${params}`;
        const tabs = groupDashboardNames.map((one) => ({
          to: addressOf(one),
          label: t(`analytics.dashboards.${one}.tab`),
        }));
        return (
          <Dashboard
            page={{
              title: t('analytics.group.title'),
              description: t(`analytics.dashboards.${name}.text`, { name: group.name }),
              back: { to: paths.group(group), label: group.name },
              actions: switcher,
            }}
            name={name}
            source={groupSource(name, { ...days, compare, groupId: group.id })}
            tabs={
              <LinkTabs label={t('analytics.group.title')} tabs={tabs} current={addressOf(name)} />
            }
          />
        );
      }}
    </Loaded>
  );
}
