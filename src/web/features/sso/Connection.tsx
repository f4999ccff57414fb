import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { reloadProvider, type Provider } from '#contract/sso.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';
import { ConnectionDialog } from './ConnectionDialog.tsx';
import { ExpiryBadge } from './ProviderStatus.tsx';

export function Connection({ provider }: { provider: Provider }) {
  const { t } = useTranslation();
  const { date, dateTime } = useDates();
  const { id, protocol, issuer, clientId, loadedAt, metadataUrl, certificates } = provider;
  const [isEditing, editing] = useDisclosure();
  const reload = useAction(reloadProvider, () => confirmDone(t('sso.connection.reloaded')));

  return (
    <Section title={t('sso.connection.title')} description={t(`sso.connection.texts.${protocol}`)}>
      {issuer && (
        <Card style={{ overflowWrap: 'anywhere' }}>
          <Stack>
            <Facts
              facts={[
                [t('sso.connection.issuer'), issuer],
                [t('sso.connection.clientId'), clientId],
                [t('sso.connection.loadedAt'), loadedAt && dateTime(loadedAt)],
                [
                  t('sso.connection.singleLogout'),
                  t(
                    provider.hasSingleLogout
                      ? 'sso.connection.offered'
                      : 'sso.connection.notOffered',
                  ),
                ],
              ]}
            />
            {certificates.map(({ subject, fingerprint, expiresAt }) => (
              <div key={fingerprint}>
                <Group gap="xs">
                  <Text size="sm">
                    {t('sso.connection.certificate', { subject, date: date(expiresAt) })}
                  </Text>
                  <ExpiryBadge expiresAt={expiresAt} />
                </Group>
                <Text size="xs" c="dimmed">
                  {t('sso.connection.fingerprint', { fingerprint })}
                </Text>
              </div>
            ))}
          </Stack>
        </Card>
      )}
      <Group gap="sm">
        <Button variant={issuer ? 'default' : 'filled'} onClick={editing.open}>
          {t(issuer ? 'sso.connection.change' : 'sso.connection.enter')}
        </Button>
        {metadataUrl && (
          <Button
            variant="default"
            loading={reload.isPending}
            onClick={() => reload.mutate({ id })}
          >
            {t('sso.connection.reload')}
          </Button>
        )}
      </Group>
      {isEditing && <ConnectionDialog provider={provider} onClose={editing.close} />}
    </Section>
  );
}
