import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages under `/admin/people`. Someone who administers only a unit has the first page alone. */
export function PeopleAdminPage({ children, ...page }: Props) {
  const { t } = useTranslation();
  const hasAll = useCanUse()({ access: ['MANAGE_PEOPLE'], feature: 'core' });
  return (
    <Page {...page}>
      {hasAll && (
        <LinkTabs
          label={t('people.tabs')}
          tabs={[
            { to: paths.people, label: t('nav.people') },
            { to: `${paths.people}/invitations`, label: t('people.invitations') },
            { to: paths.units, label: t('units.title') },
            { to: paths.locations, label: t('locations.title') },
            { to: paths.jobTitles, label: t('jobTitles.title') },
            { to: paths.customFields, label: t('customFields.title') },
          ]}
        />
      )}
      {children}
    </Page>
  );
}
