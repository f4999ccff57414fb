import { Badge, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Provider } from '#contract/sso.ts';

const warningMs = 30 * 86_400_000;

export function ExpiryBadge({ expiresAt }: { expiresAt: string }) {
  const { t } = useTranslation();
  const [now] = useState(() => Date.now());
  const left = Date.parse(expiresAt) - now;
  if (left > warningMs) return null;
  return (
    <Badge color={left > 0 ? 'orange' : 'red'}>
      {t(left > 0 ? 'sso.expiresSoon' : 'sso.expired')}
    </Badge>
  );
}

export function ProviderStatus({
  issuer,
  isEnabled,
  certificates,
}: Pick<Provider, 'issuer' | 'isEnabled' | 'certificates'>) {
  const { t } = useTranslation();
  const state = isEnabled ? 'on' : issuer ? 'off' : 'unfinished';
  // An old certificate is no worry once its successor is known.
  const lastExpiry = certificates
    .map(({ expiresAt }) => expiresAt)
    .toSorted()
    .at(-1);
  return (
    <Group gap="xs">
      <Badge color={isEnabled ? 'green' : 'gray'}>{t(`sso.states.${state}`)}</Badge>
      {lastExpiry && <ExpiryBadge expiresAt={lastExpiry} />}
    </Group>
  );
}
