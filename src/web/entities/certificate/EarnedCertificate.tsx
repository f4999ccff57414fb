import { Card, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getCardCertificate } from '#contract/certificates.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { CertificateIcon, DownloadButton, validityText } from './parts.tsx';

/** For a finish screen. It is empty if the card earned none. */
export function EarnedCertificate({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const enabled = useCanUse()(getCardCertificate);
  const { offered, held } =
    useQuery({ ...queryOf(getCardCertificate, { id: cardId }), enabled }).data ?? {};
  if (!offered || held?.status !== 'valid') return null;

  return (
    <Card padding="sm">
      <Group gap="sm">
        <CertificateIcon />
        <div style={{ flex: '100 1 9rem' }}>
          <Text size="sm" fw={600}>
            {t('certificates.earned')}
          </Text>
          <Text size="sm" c="dimmed">
            {validityText(held)}
          </Text>
        </div>
        <DownloadButton code={held.code} flex="1 0 auto">
          {t('certificates.get')}
        </DownloadButton>
      </Group>
    </Card>
  );
}
