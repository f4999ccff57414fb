import { Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLock } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listPayments } from '#contract/billing.ts';
import { listSettings } from '#contract/org.ts';
import { downloadOwnData } from '#contract/privacy.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';
import { PlanChoices } from './PlanChoices.tsx';

/** Stands in for one's own profile, to which every closed page leads. */
export default function Paywall() {
  const { t } = useTranslation();
  const { user, organisation } = useSignedIn();
  const canUse = useCanUse();
  const [isChoosing, choosing] = useDisclosure(true);
  const text = t('billing.paywallText', { organisation: organisation.name });
  const others = [
    canUse(listSettings) && [`${paths.settings}#isPaywallEnabled`, t('billing.paywallSettings')],
    canUse(listPayments) && [paths.payments, t('billing.recordPayment')],
    [paths.mySubscription, t('billing.mySubscription')],
    canUse(downloadOwnData) && [paths.ownData, t('nav.ownData')],
    [`${paths.signOut}?is_explicit_logout=true`, t('identity.signOut')],
  ]
    .filter((link) => link !== false)
    .map(([to = '', label]) => (
      <Button key={to} component={Link} to={to} variant="subtle" size="compact-sm">
        {label}
      </Button>
    ));

  return (
    <Page title={user.name} isNarrow>
      <Empty
        icon={IconLock}
        title={t('billing.paywallTitle')}
        text={text}
        action={<Button onClick={choosing.open}>{t('billing.choosePlan')}</Button>}
      />
      <Group justify="center" gap="sm">
        {others}
      </Group>
      {isChoosing && (
        <Dialog size="lg" title={t('billing.choosePlan')} onClose={choosing.close}>
          <Stack>
            <Text size="sm">{text}</Text>
            <PlanChoices />
            <Group justify="center" gap="sm">
              {others}
            </Group>
          </Stack>
        </Dialog>
      )}
    </Page>
  );
}
