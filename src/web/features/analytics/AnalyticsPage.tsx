import { Button } from '@mantine/core';
import { IconPrinter, IconTable } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { dashboardNames } from '#rules/analytics-dashboards.ts';
import { paths } from '#rules/paths.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Dashboard } from './Dashboard.tsx';
import { organisationSource } from './source.ts';
import { useChoices } from './use-choices.ts';
import classes from './analytics.module.css';

export default function AnalyticsPage() {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const { days, places, compare } = useChoices();
  const name =
    dashboardNames.find((one) => pathname.startsWith(paths.analytics(one))) ?? dashboardNames[0];
  const tabs = dashboardNames.map((one) => ({
    to: paths.analytics(one) + search,
    label: t(`analytics.dashboards.${one}.tab`),
  }));

  const actions = (
    <>
      <Button
        className={classes.screenOnly}
        variant="default"
        leftSection={<IconPrinter size={16} aria-hidden />}
        onClick={() => window.print()}
      >
        {t('analytics.print')}
      </Button>
      <Button
        className={classes.screenOnly}
        component={Link}
        to="/reports"
        variant="default"
        leftSection={<IconTable size={16} aria-hidden />}
      >
        {t('analytics.reports')}
      </Button>
    </>
  );

  return (
    <Dashboard
      page={{
        title: t(`analytics.dashboards.${name}.title`),
        description: t(`analytics.dashboards.${name}.text`),
        actions,
      }}
      name={name}
      source={organisationSource(name, { ...days, ...places, compare })}
      tabs={
        <LinkTabs
          scrolls
          label={t('analytics.title')}
          tabs={tabs}
          current={paths.analytics(name) + search}
        />
      }
      isOfOrganisation
    />
  );
}
