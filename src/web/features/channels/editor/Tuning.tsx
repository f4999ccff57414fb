import { ActionIcon, Button, Card, Group, Stack, Switch, Text, ThemeIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBuilding, IconRss, IconTarget, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import {
  deleteChannelRule,
  listChannelRules,
  readChannelFeed,
  updateChannelRule,
  type ChannelRule,
} from '#contract/channel-content.ts';
import type { Channel } from '#contract/channels.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { AddRow } from '#web/ui/rows.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';
import { RuleDialog } from './RuleDialog.tsx';

const icons = { skill: IconTarget, provider: IconBuilding, feed: IconRss };

export function Tuning({ channel: { id } }: { channel: Channel }) {
  const { t } = useTranslation();
  const [isAdding, adding] = useDisclosure();
  const { query } = useList(
    listChannelRules,
    { id },
    { followsWhile: ({ items }) => items.some(({ feed }) => feed?.isReading) },
  );
  return (
    <>
      <Loaded query={query}>
        {({ items }) => (
          <Card padding={0} className="divided">
            {items.map((rule) => (
              <Rule key={rule.id} id={id} rule={rule} />
            ))}
            <AddRow
              label={t('channels.rules.add')}
              hint={items.length === 0 ? t('channels.rules.none') : undefined}
              onAdd={adding.open}
            />
          </Card>
        )}
      </Loaded>
      {isAdding && <RuleDialog id={id} onClose={adding.close} />}
    </>
  );
}

function Rule({ id, rule }: { id: number; rule: ChannelRule }) {
  const { t } = useTranslation();
  const { id: ruleId, kind, name, feed } = rule;
  const [isDeleting, deleting] = useDisclosure();
  const update = useAction(updateChannelRule);
  const remove = useAction(deleteChannelRule);
  const read = useAction(readChannelFeed);
  const Picture = icons[kind];

  return (
    <Group component="article" p="md" gap="sm" wrap="nowrap" align="flex-start">
      <ThemeIcon variant="light" size={36} radius="xl">
        <Picture size={18} aria-hidden />
      </ThemeIcon>
      <Stack gap={6} flex={1} miw={0}>
        <div>
          <Text fw={650} dir="auto" style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Text>
          <Text size="sm" c="dimmed">
            {t(`channels.rules.brought.${kind}`, { count: rule.broughtCount })}
          </Text>
        </div>
        {feed && <LastReading feed={feed} name={name} />}
        <Group justify="space-between" gap="xs" mt={4}>
          <Switch
            label={t('channels.rules.postsDirectly')}
            checked={update.isPending ? update.variables.postsDirectly : rule.postsDirectly}
            onChange={() => update.mutate({ id, ruleId, postsDirectly: !rule.postsDirectly })}
          />
          {feed && (
            <Button
              size="xs"
              variant="default"
              loading={read.isPending || feed.isReading}
              onClick={() => read.mutate({ id, ruleId })}
            >
              {t('channels.rules.readNow')}
            </Button>
          )}
        </Group>
      </Stack>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('common.remove', { name })}
        onClick={deleting.open}
      >
        <IconTrash size={16} aria-hidden />
      </ActionIcon>
      {isDeleting && (
        <ConfirmDialog
          title={t('channels.rules.deleteTitle')}
          text={t('channels.rules.deleteText')}
          confirmLabel={t('common.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id, ruleId })}
          onClose={deleting.close}
        />
      )}
    </Group>
  );
}

function LastReading({ feed, name }: { feed: NonNullable<ChannelRule['feed']>; name: string }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { url, readAt, result, failure } = feed;
  const at = readAt && dateTime(readAt);
  return (
    <>
      {name !== url && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          <bdi>{url}</bdi>
        </Text>
      )}
      {feed.isReading || !at ? (
        <Text size="sm">{t('channels.rules.reading')}</Text>
      ) : failure ? (
        <ErrorNotice>
          {t('channels.rules.failed', {
            at,
            cause: codedText('problems', failure, failure.detail),
          })}
        </ErrorNotice>
      ) : (
        result && (
          <Text size="sm">
            {t(result.skipped > 0 ? 'channels.rules.resultSkipped' : 'channels.rules.result', {
              at,
              ...result,
            })}
          </Text>
        )
      )}
    </>
  );
}
