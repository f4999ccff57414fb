import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#web/ui/Page.tsx';
import { TeamTabs } from './TeamTabs.tsx';

interface Props {
  /** For the browser's tab. */
  name?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page of the manager dashboard. */
export function TeamPage({ name, actions, children }: Props) {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.team')} tabTitle={name} description={t('dashboard.text')} actions={actions}>
      <TeamTabs />
      {children}
    </Page>
  );
}
