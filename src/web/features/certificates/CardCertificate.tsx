import { Card, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getCardCertificate } from '#contract/certificates.ts';
import {
  CertificateBadge,
  CertificateIcon,
  DownloadButton,
  validityText,
} from '#web/entities/certificate/parts.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { RenewButton } from './RenewButton.tsx';

/** Beside a card: the certificate that it offers, or the one that the reader holds for it. */
export function CardCertificate({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { offered, held } = useQuery(queryOf(getCardCertificate, { id: cardId })).data ?? {};
  if (!offered && !held) return null;
  const offer = offered?.validMonths
    ? t('certificates.validFor', { count: offered.validMonths })
    : t('certificates.noExpiry');

  return (
    <Card padding="md" component="section" aria-label={t('certificates.certificate')}>
      <Stack gap="sm">
        <Group gap="sm" wrap="nowrap">
          <CertificateIcon isOff={Boolean(held && held.status !== 'valid')} />
          <div style={{ flex: 1 }}>
            <Group justify="space-between" gap={4}>
              <Text size="sm" fw={600}>
                {t(held ? 'certificates.yours' : 'certificates.offered')}
              </Text>
              {held && <CertificateBadge certificate={held} />}
            </Group>
            <Text size="sm" c="dimmed">
              {held ? validityText(held) : offer}
            </Text>
          </div>
        </Group>
        {held?.actions.includes('continue') && <Text size="sm">{t('certificates.renewing')}</Text>}
        {held && (
          <Group gap="xs" grow preventGrowOverflow={false}>
            {held.status !== 'revoked' && (
              <DownloadButton
                code={held.code}
                variant={held.status === 'valid' && !held.isExpiring ? 'filled' : 'default'}
              >
                {t('certificates.get')}
              </DownloadButton>
            )}
            <RenewButton certificate={held} />
          </Group>
        )}
      </Stack>
    </Card>
  );
}
