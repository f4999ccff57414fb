import { Alert, Anchor, Badge, Button, Text } from '@mantine/core';
import { IconLock, IconLockOpen, IconPlus, IconTicket } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listManagedPlans, type SubscriptionPlan } from '#contract/billing.ts';
import { listSettings } from '#contract/org.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { moneyText, termText } from '../money.ts';
import { BillingPage } from './BillingPage.tsx';
import { PlanDialog } from './PlanDialog.tsx';

export default function PlansPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const query = useQuery(queryOf(listManagedPlans, {}));
  const [editing, setEditing] = useState<{ plan?: SubscriptionPlan }>();

  return (
    <BillingPage
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
          {t('billing.admin.addPlan')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items, isPaywallUp }) => (
          <>
            <Alert
              role="note"
              color={isPaywallUp ? 'orange' : 'gray'}
              icon={isPaywallUp ? <IconLock aria-hidden /> : <IconLockOpen aria-hidden />}
            >
              {t(isPaywallUp ? 'billing.admin.paywallUp' : 'billing.admin.paywallDown')}{' '}
              {canUse(listSettings) && (
                <Anchor
                  component={Link}
                  to={`${paths.settings}#isPaywallEnabled`}
                  inherit
                  c="inherit"
                  underline="always"
                >
                  {t('billing.paywallSettings')}
                </Anchor>
              )}
            </Alert>
            {items.length === 0 ? (
              <Empty
                icon={IconTicket}
                title={t('billing.admin.noPlans')}
                text={t('billing.admin.noPlansText')}
              />
            ) : (
              <PlanTable plans={items} onEdit={(plan) => setEditing({ plan })} />
            )}
          </>
        )}
      </Loaded>
      {editing && <PlanDialog plan={editing.plan} onClose={() => setEditing(undefined)} />}
    </BillingPage>
  );
}

function PlanTable(props: {
  plans: (SubscriptionPlan & { subscribers: number })[];
  onEdit: (plan: SubscriptionPlan) => void;
}) {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={props.plans}
      columns={[
        { label: t('billing.admin.plan'), cell: ({ name }) => <bdi>{name}</bdi> },
        {
          label: t('billing.price'),
          cell: (plan) => (
            <div>
              {moneyText(plan)}
              <Text size="xs" c="dimmed">
                {termText(plan)}
              </Text>
            </div>
          ),
        },
        {
          label: t('billing.admin.subscribers'),
          cell: ({ subscribers }) => formatNumber(subscribers),
        },
        {
          label: t('billing.status'),
          cell: ({ isOffered }) => (
            <Badge color={isOffered ? 'green' : 'gray'}>
              {t(isOffered ? 'billing.admin.offered' : 'billing.admin.notOffered')}
            </Badge>
          ),
        },
        {
          label: t('billing.actions'),
          isLabelHidden: true,
          width: 1,
          cell: (plan) => <EditButton name={plan.name} onClick={() => props.onEdit(plan)} />,
        },
      ]}
    />
  );
}
