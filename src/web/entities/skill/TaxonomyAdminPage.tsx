import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { listRoleMoves } from '#contract/career-paths.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

/** The frame of the pages under `/admin/taxonomy`. */
export function TaxonomyAdminPage(props: { actions?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const tabs = [
    { to: paths.taxonomy, label: t('taxonomy.skills') },
    { to: paths.skillCategories, label: t('taxonomy.categories') },
    { to: paths.levels, label: t('taxonomy.levels') },
    { to: paths.managedRoles, label: t('taxonomy.roles') },
    { to: paths.jobLists, label: t('jobLists.tab') },
    ...(useCanUse()(listRoleMoves) ? [{ to: paths.roleLinks, label: t('roleLinks.tab') }] : []),
    { to: paths.taxonomyImport, label: t('taxonomy.importTab') },
  ];
  return (
    <Page
      title={t('nav.taxonomy')}
      tabTitle={tabs.slice(1).find(({ to }) => to === pathname)?.label}
      description={t('taxonomy.text')}
      actions={props.actions}
    >
      <LinkTabs label={t('taxonomy.tabs')} tabs={tabs} scrolls />
      {props.children}
    </Page>
  );
}
