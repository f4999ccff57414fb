import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCoins, IconCreditCard } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCardOffer } from '#contract/billing.ts';
import type { Card as CardData } from '#contract/content.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { buyWithCoins } from '#contract/wallet.ts';
import { paths } from '#rules/paths.ts';
import { formatList } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { here, withNext } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { moneyText, useCheckout } from './money.ts';

interface Props {
  card: CardData;
  /** What is shown of the card until it is paid for. Without it, the card itself is. */
  description?: ReactNode;
  children?: ReactNode;
}

/** A paid card, behind its price until that is paid. */
export default function Purchase({ card, description, children }: Props) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(queryOf(getCardOffer, { id: card.id }))}>
      {(offer) => (
        <Stack gap="lg">
          {!offer.openBy && description}
          {!offer.openBy && <Offer offer={offer} title={(card.course ?? card).title} />}
          {(offer.openBy || !description) && children}
          {offer.openBy && offer.openBy !== 'free' && !card.course && (
            <Text size="sm" c="dimmed">
              {t(`billing.openBy.${offer.openBy}`)}
            </Text>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

function Offer({ offer, title }: { offer: OutputOf<typeof getCardOffer>; title: string }) {
  const { t } = useTranslation();
  const { cardId, money, coins, balance, actions } = offer;
  const [isSpending, spending] = useDisclosure();
  const spend = useAction(buyWithCoins, () => confirmDone(t('wallet.purchased', { title })));
  const checkout = useCheckout();
  const prices = [money && moneyText(money), coins && t('wallet.coins', { count: coins })];
  const price = formatList(
    prices.filter((text) => typeof text === 'string'),
    'disjunction',
  );
  const takesCoins = coins !== null && balance !== null && actions.includes('spendCoins');
  const canAfford = takesCoins && balance >= coins;

  return (
    <Card p={{ base: 'md', sm: 'xl' }}>
      <Section title={t('billing.paidContent')}>
        <Text>{t('billing.costs', { title, price })}</Text>
        {actions.length > 0 && (
          <Group gap="sm">
            {takesCoins && (
              <Button
                disabled={!canAfford}
                leftSection={<IconCoins size={16} aria-hidden />}
                onClick={spending.open}
              >
                {t('wallet.spend', { count: coins })}
              </Button>
            )}
            {money && actions.includes('checkOut') && (
              <Button
                variant={canAfford ? 'default' : undefined}
                leftSection={<IconCreditCard size={16} aria-hidden />}
                loading={checkout.isPending}
                onClick={() => checkout.mutate({ cardId, next: here() })}
              >
                {t('billing.pay', { price: moneyText(money) })}
              </Button>
            )}
            {actions.includes('subscribe') && (
              <Button
                component={Link}
                to={withNext(paths.subscriptionPlans, here())}
                variant="default"
              >
                {t('billing.seePlans')}
              </Button>
            )}
          </Group>
        )}
        <Text size="sm" c="dimmed">
          {takesCoins && t('wallet.youHave', { count: balance })}{' '}
          {!canAfford && !actions.includes('checkOut') && t('billing.askAdministrator')}
        </Text>
      </Section>
      {isSpending && takesCoins && (
        <ConfirmDialog
          isHarmless
          title={t('wallet.spendTitle', { title })}
          text={t('wallet.spendText', { count: balance - coins })}
          confirmLabel={t('wallet.spend', { count: coins })}
          isPending={spend.isPending}
          onConfirm={() => spend.mutate({ id: cardId, coins })}
          onClose={spending.close}
        />
      )}
    </Card>
  );
}
