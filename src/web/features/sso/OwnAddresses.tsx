import { Alert, Card, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { ownAddressNames, type Provider } from '#contract/sso.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Section } from '#web/ui/Page.tsx';

export function OwnAddresses({ provider: { addresses } }: { provider: Provider }) {
  const { t } = useTranslation();
  const origin = URL.parse(addresses.start ?? '')?.origin;

  return (
    <Section title={t('sso.addresses.title')} description={t('sso.addresses.text')}>
      {origin !== window.location.origin && (
        <Alert color="orange">{t('sso.addresses.elsewhere', { origin })}</Alert>
      )}
      <Card>
        <Stack gap="sm">
          {ownAddressNames.map(
            (name) =>
              addresses[name] && (
                <CopyField
                  key={name}
                  label={t(`sso.addresses.names.${name}`)}
                  description={t(`sso.addresses.texts.${name}`)}
                  value={addresses[name]}
                />
              ),
          )}
        </Stack>
      </Card>
    </Section>
  );
}
