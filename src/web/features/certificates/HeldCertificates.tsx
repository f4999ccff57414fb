import { Anchor, Button, Card, CopyButton, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAward, IconCheck, IconLink } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listCertificates, type Certificate } from '#contract/certificates.ts';
import { paths } from '#rules/paths.ts';
import { BrowseLibrary } from '#web/entities/card/BrowseLibrary.tsx';
import {
  CertificateBadge,
  CertificateIcon,
  DownloadButton,
  validityText,
} from '#web/entities/certificate/parts.tsx';
import { formatDay } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { RenewButton } from './RenewButton.tsx';

export function HeldCertificates() {
  const { t } = useTranslation();
  const list = useList(listCertificates, {});
  return (
    <List
      list={list}
      empty={{
        icon: IconAward,
        title: t('certificates.none'),
        text: t('certificates.noneText'),
        action: <BrowseLibrary />,
      }}
    >
      {(items) => (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          {items.map((certificate) => (
            <Tile key={certificate.id} certificate={certificate} />
          ))}
        </SimpleGrid>
      )}
    </List>
  );
}

function Tile({ certificate }: { certificate: Certificate }) {
  const { t } = useTranslation();
  const { code, card, title, status, reason, actions } = certificate;
  return (
    <Card component="article" aria-label={title}>
      <Stack h="100%">
        <Group wrap="nowrap" align="flex-start" gap="sm">
          <CertificateIcon isOff={status !== 'valid'} />
          <Stack gap={2} flex={1} miw={0}>
            <Group justify="space-between" gap={4}>
              <Text fw={650} dir="auto" style={{ overflowWrap: 'anywhere' }}>
                {actions.includes('open') ? (
                  <Anchor component={Link} to={paths.card(card)} c="inherit" inherit>
                    {title}
                  </Anchor>
                ) : (
                  title
                )}
              </Text>
              <CertificateBadge certificate={certificate} />
            </Group>
            <Text size="sm" c="dimmed">
              {t('certificates.completed', { date: formatDay(certificate.completedOn) })}
            </Text>
            <Text size="sm">{validityText(certificate)}</Text>
            {reason && (
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {t('certificates.reasonGiven', { reason })}
              </Text>
            )}
          </Stack>
        </Group>
        <Group gap="xs" mt="auto">
          <RenewButton certificate={certificate} />
          {actions.includes('continue') && (
            <Button component={Link} to={paths.card(card)}>
              {t('certificates.continue')}
            </Button>
          )}
          <DownloadButton code={code} variant="default">
            {t('certificates.download')}
          </DownloadButton>
          {status === 'valid' && (
            <CopyButton value={window.location.origin + paths.verify(code)} timeout={2000}>
              {({ copied, copy }) => (
                <Button
                  variant="subtle"
                  px="xs"
                  leftSection={
                    copied ? (
                      <IconCheck size={16} aria-hidden />
                    ) : (
                      <IconLink size={16} aria-hidden />
                    )
                  }
                  onClick={copy}
                >
                  {t(copied ? 'common.copied' : 'certificates.copyLink')}
                </Button>
              )}
            </CopyButton>
          )}
        </Group>
      </Stack>
    </Card>
  );
}
