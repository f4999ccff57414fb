import { Badge, Button, Card, Group, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconReceipt, IconTicket } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  getOwnSubscription,
  listOwnPayments,
  setSubscriptionCancelled,
  type Subscription,
} from '#contract/billing.ts';
import { paths } from '#rules/paths.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { OwnPage } from './OwnPage.tsx';
import { PaymentTable } from './PaymentTable.tsx';

export default function SubscriptionPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getOwnSubscription, {}));
  const list = useList(listOwnPayments, {});
  return (
    <OwnPage title={t('billing.mySubscription')}>
      <Loaded query={query}>{(own) => <Standing {...own} />}</Loaded>
      <Section title={t('billing.payments')}>
        <List
          list={list}
          empty={{
            icon: IconReceipt,
            title: t('billing.noPayments'),
            text: t('billing.noOwnPaymentsText'),
          }}
        >
          {(payments) => <PaymentTable payments={payments} />}
        </List>
      </Section>
    </OwnPage>
  );
}

const colours = { none: 'gray', active: 'green', cancelled: 'orange', expired: 'gray' };

function Standing({ state, plan, endsAt }: Subscription) {
  const { t } = useTranslation();
  const { date } = useDates();
  const mayChange = useCanUse()(setSubscriptionCancelled);
  const [isCancelling, cancelling] = useDisclosure();
  const change = useAction(setSubscriptionCancelled, cancelling.close);
  const toPlans = (label: string) => (
    <Button component={Link} to={paths.subscriptionPlans}>
      {label}
    </Button>
  );
  if (state === 'none' || !plan || !endsAt)
    return (
      <Empty
        icon={IconTicket}
        title={t('billing.states.none.name')}
        action={toPlans(t('billing.choosePlan'))}
      />
    );

  return (
    <Card>
      <Group justify="space-between">
        <div>
          <Group gap="sm">
            <Title order={2} dir="auto">
              {plan.name}
            </Title>
            <Badge color={colours[state]}>{t(`billing.states.${state}.name`)}</Badge>
          </Group>
          <Text size="sm" c="dimmed" mt={4}>
            {t(`billing.states.${state}.text`, { date: date(endsAt) })}
          </Text>
        </div>
        <Group gap="sm">
          {mayChange && state === 'active' && (
            <Button variant="default" onClick={cancelling.open}>
              {t('billing.cancel')}
            </Button>
          )}
          {mayChange && state === 'cancelled' && (
            <Button
              variant="default"
              loading={change.isPending}
              onClick={() => change.mutate({ isCancelled: false })}
            >
              {t('billing.resume')}
            </Button>
          )}
          {toPlans(t('billing.renew'))}
        </Group>
      </Group>
      {isCancelling && (
        <ConfirmDialog
          title={t('billing.cancelTitle')}
          text={t('billing.cancelText')}
          confirmLabel={t('billing.cancel')}
          isPending={change.isPending}
          onConfirm={() => change.mutate({ isCancelled: true })}
          onClose={cancelling.close}
        />
      )}
    </Card>
  );
}
