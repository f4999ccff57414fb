import { Alert, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { verifyAuditLog } from '#contract/audit.ts';
import { queryOf } from '#web/lib/queries.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';

export function VerifyDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(verifyAuditLog, {}),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <Dialog size="lg" title={t('audit.verify')} onClose={onClose}>
      <Loaded query={query}>
        {({ fault, checked, waiting, hash }) =>
          fault ? (
            <Alert color="red">{t(`auditFaults.${fault.kind}`, { entryId: fault.entryId })}</Alert>
          ) : (
            <Stack>
              <Alert color="green">{t('audit.holds', { count: checked })}</Alert>
              {waiting > 0 && <Text size="sm">{t('audit.waiting', { count: waiting })}</Text>}
              {hash && (
                <CopyField label={t('audit.hash')} description={t('audit.hashText')} value={hash} />
              )}
            </Stack>
          )
        }
      </Loaded>
    </Dialog>
  );
}
