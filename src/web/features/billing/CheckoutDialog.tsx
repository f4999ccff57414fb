import { Button, Group, Loader, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { downloadReceipt, getCheckout } from '#contract/billing.ts';
import { urlOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, refreshAll } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';

/** Where Stripe sends a payer back to. Arriving proves nothing, so it waits until the server has had Stripe's word. */
export function CheckoutDialog({ reference, onClose }: { reference: string; onClose: () => void }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const navigate = useNavigate();
  const query = useQuery({
    ...queryOf(getCheckout, { reference }),
    refetchInterval: ({ state }) =>
      state.data?.status === 'pending' && (state.dataUpdateCount < 30 ? 1000 : 10_000),
  });
  const { status = 'pending', next } = query.data ?? {};

  useEffect(() => {
    if (status !== 'paid') return undefined;
    let isHere = true;
    async function goOn() {
      // The paywall must be down before the next page asks.
      await refreshAll();
      if (!next || !isHere) return;
      confirmDone(t('billing.results.paid.title'));
      await navigate(next, { replace: true });
    }
    void goOn();
    return () => {
      isHere = false;
    };
  }, [status, next, navigate, t]);

  return (
    <Dialog title={t(`billing.results.${status}.title`)} onClose={onClose}>
      <Loaded query={query}>
        {({ id, title, endsAt }) => (
          <Stack>
            <Group wrap="nowrap" component="output">
              {status === 'pending' && <Loader size="sm" aria-hidden />}
              <Text size="sm">
                {status === 'paid' && endsAt
                  ? t('billing.subscribedUntil', { title, date: date(endsAt) })
                  : t(`billing.results.${status}.text`, { title })}
              </Text>
            </Group>
            {status === 'paid' && (
              <Group justify="flex-end">
                <Button component="a" href={urlOf(downloadReceipt, { id })} variant="default">
                  {t('billing.getReceipt')}
                </Button>
                <Button component={Link} to={next ?? paths.visit}>
                  {t('billing.goOn')}
                </Button>
              </Group>
            )}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
