import { Alert } from '@mantine/core';
import { IconPlugConnectedX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getStreamingSetup } from '#contract/live.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

const administering = { access: ['ADMIN_ONLY'], feature: 'core' } as const;

export function useMediaServer() {
  const enabled = useCanUse()(getStreamingSetup);
  return useQuery({ ...queryOf(getStreamingSetup, {}), enabled }).data?.mediaServer;
}

/** Says so when streams cannot work on this installation, and tells an administrator what to do. */
export function SetupNotice() {
  const { t } = useTranslation();
  const isAdmin = useCanUse()(administering);
  const state = useMediaServer();
  if (state !== 'missing' && state !== 'local') return null;
  return (
    <Alert
      color="orange"
      icon={<IconPlugConnectedX aria-hidden />}
      title={t(`live.setup.${state}`)}
    >
      {t(isAdmin ? `live.setup.${state}How` : 'live.setup.askAdmin')}
    </Alert>
  );
}
