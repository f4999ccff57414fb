import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listApiTokens, revokeApiToken } from '#contract/tokens.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { NewTokenDialog } from './NewTokenDialog.tsx';

type Token = OutputOf<typeof listApiTokens>['items'][number];

const colours = {
  active: 'green',
  paused: 'orange',
  expired: 'gray',
  revoked: 'gray',
  owner_left: 'gray',
};
const isInUse = ({ state }: Token) => state === 'active' || state === 'paused';

export default function TokensPage() {
  const { t } = useTranslation();
  const { date, dateTime } = useDates();
  const list = useList(listApiTokens, {});
  const [isCreating, creating] = useDisclosure();
  const [revoking, setRevoking] = useState<Token>();
  const revoke = useAction(revokeApiToken, () => {
    confirmDone(t('tokens.revoked'));
    setRevoking(undefined);
  });

  return (
    <Page
      title={t('tokens.title')}
      description={t('tokens.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={creating.open}>
          {t('tokens.create')}
        </Button>
      }
    >
      <List
        list={list}
        empty={{ icon: IconKey, title: t('tokens.empty'), text: t('tokens.emptyText') }}
      >
        {(tokens) => (
          <DataTable
            rows={tokens}
            columns={[
              {
                label: t('tokens.name'),
                cell: ({ name, createdAt }) => (
                  <>
                    <Text size="sm" fw={600}>
                      <bdi>{name}</bdi>
                    </Text>
                    <Text size="xs" c="dimmed">
                      {t('tokens.created', { date: date(createdAt) })}
                    </Text>
                  </>
                ),
              },
              {
                label: t('tokens.access'),
                cell: ({ scopes }) => (
                  <Group gap={4}>
                    {scopes.map((scope) => (
                      <Badge key={scope} color="gray">
                        {t(`tokens.scopes.${scope}.name`)}
                      </Badge>
                    ))}
                  </Group>
                ),
              },
              { label: t('tokens.owner'), cell: ({ owner }) => <bdi>{owner.name}</bdi> },
              {
                label: t('tokens.lastUsed'),
                cell: ({ lastUsedAt }) => (lastUsedAt ? dateTime(lastUsedAt) : t('tokens.never')),
              },
              { label: t('tokens.state'), cell: (token) => <State token={token} /> },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (token) =>
                  isInUse(token) && (
                    <Group justify="flex-end">
                      <Button
                        variant="subtle"
                        color="red"
                        size="compact-sm"
                        aria-label={t('tokens.revokeNamed', { name: token.name })}
                        onClick={() => setRevoking(token)}
                      >
                        {t('tokens.revoke')}
                      </Button>
                    </Group>
                  ),
              },
            ]}
          />
        )}
      </List>
      {isCreating && <NewTokenDialog onClose={creating.close} />}
      {revoking && (
        <ConfirmDialog
          title={t('tokens.revokeTitle', { name: revoking.name })}
          text={t('tokens.revokeText')}
          confirmLabel={t('tokens.revoke')}
          isPending={revoke.isPending}
          onConfirm={() => revoke.mutate({ id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Page>
  );
}

function State({ token }: { token: Token }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { state, expiresAt } = token;
  const note =
    state === 'paused'
      ? t('tokens.pausedText')
      : state === 'active' && expiresAt && t('tokens.until', { date: date(expiresAt) });
  return (
    <Stack gap={4} align="flex-start" maw={220}>
      <Badge color={colours[state]}>{t(`tokens.states.${state}`)}</Badge>
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </Stack>
  );
}
