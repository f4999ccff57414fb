import { Card, Group, Text, ThemeIcon } from '@mantine/core';
import { IconCoins, IconShoppingBag } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getWallet, listCardsForCoins } from '#contract/wallet.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { OwnPage } from './OwnPage.tsx';

export default function WalletPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getWallet, {}));
  const list = useList(listCardsForCoins, {});
  return (
    <OwnPage title={t('wallet.title')}>
      <Loaded query={query}>
        {({ balance, coinsPerCompletion }) => (
          <Card>
            <Group wrap="nowrap">
              <ThemeIcon variant="light" size={56} radius="xl">
                <IconCoins size={28} stroke={1.6} aria-hidden />
              </ThemeIcon>
              <div>
                <Text fz="1.625rem" fw={650} lh={1.3}>
                  {t('wallet.coins', { count: balance })}
                </Text>
                <Text size="sm" c="dimmed">
                  {coinsPerCompletion > 0
                    ? t('wallet.earning', { count: coinsPerCompletion })
                    : t('wallet.onlyGranted')}
                </Text>
              </div>
            </Group>
          </Card>
        )}
      </Loaded>
      <Section title={t('wallet.spendOn')}>
        <List
          list={list}
          empty={{
            icon: IconShoppingBag,
            title: t('wallet.nothingToBuy'),
            text: t('wallet.nothingToBuyText'),
          }}
        >
          {(cards) => (
            <CardGrid
              cards={cards}
              footer={({ coins, isBought }) => (
                <Text size="sm" fw={650}>
                  {isBought ? t('wallet.bought') : t('wallet.coins', { count: coins })}
                </Text>
              )}
            />
          )}
        </List>
      </Section>
    </OwnPage>
  );
}
