import { useWindowEvent } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { liveLimits } from '#rules/live.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

/** Asks before a host leaves the page that they are broadcasting from. */
export function LeaveGuard() {
  const { t } = useTranslation();
  const blocker = useBlocker(true);
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  return (
    blocker.state === 'blocked' && (
      <ConfirmDialog
        title={t('live.leaveTitle')}
        text={t('live.leaveText', { minutes: liveLimits.hostAbsenceMinutes })}
        confirmLabel={t('common.leave')}
        onConfirm={() => blocker.proceed()}
        onClose={() => blocker.reset()}
      />
    )
  );
}
