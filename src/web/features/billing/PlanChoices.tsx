import { Alert, Anchor, Button, Card, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  getOwnSubscription,
  getStripeSetUp,
  listOfferedPlans,
  startCheckout,
} from '#contract/billing.ts';
import { paths } from '#rules/paths.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useNext } from '#web/lib/session.ts';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { moneyText, termText, useCheckout } from './money.ts';

/** The plans on offer, or only the one with this code, each with its way to pay. */
export function PlanChoices({ sku }: { sku?: string }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const canUse = useCanUse();
  const next = useNext();
  const checkout = useCheckout();
  const query = useQuery(queryOf(listOfferedPlans, {}));
  const own = useQuery(queryOf(getOwnSubscription, {})).data;
  const paidUntil = own?.state !== 'expired' && own?.endsAt;

  return (
    <Loaded query={query}>
      {({ items, obstacle }) => {
        const plans = items.filter((plan) => !sku || plan.sku.toLowerCase() === sku.toLowerCase());
        if (plans.length === 0)
          return <NothingYet text={t(sku ? 'problems.planNotOffered' : 'billing.noPlans')} />;
        return (
          <Stack>
            {obstacle && (
              <Alert color="gray" role="note" icon={<IconInfoCircle aria-hidden />}>
                {t(`billing.obstacles.${obstacle}`)}{' '}
                {obstacle === 'stripeNotSetUp' && canUse(getStripeSetUp) && (
                  <Anchor component={Link} to={paths.stripeSetUp} inherit underline="always">
                    {t('billing.setUpStripe')}
                  </Anchor>
                )}
              </Alert>
            )}
            <SimpleGrid minColWidth={240} autoFlow="auto-fit">
              {plans.map((plan) => (
                <Card key={plan.id} component="article" aria-label={plan.name}>
                  <Stack gap="xs" flex={1}>
                    <Text fw={650} size="lg" dir="auto">
                      {plan.name}
                    </Text>
                    <div>
                      <Text fz="1.75rem" fw={650} lh={1.2}>
                        {moneyText(plan)}
                      </Text>
                      <Text size="sm" c="dimmed">
                        {termText(plan)}
                      </Text>
                    </div>
                    <Text size="sm" dir="auto">
                      {plan.description}
                    </Text>
                    <Text size="sm" c="dimmed" mb="auto">
                      {t(plan.includesPaidContent ? 'billing.includes' : 'billing.excludes')}
                    </Text>
                    {!obstacle && canUse(startCheckout) && (
                      <Button
                        mt="sm"
                        loading={checkout.isPending && checkout.variables.planId === plan.id}
                        onClick={() => checkout.mutate({ planId: plan.id, next })}
                      >
                        {t('billing.pay', { price: moneyText(plan) })}
                      </Button>
                    )}
                  </Stack>
                </Card>
              ))}
            </SimpleGrid>
            {!obstacle && (
              <Text size="sm" c="dimmed">
                {paidUntil && t('billing.startsAfter', { date: date(paidUntil) })}{' '}
                {t('billing.paidOnce')}
              </Text>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
