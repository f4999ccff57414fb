import { ActionIcon, Box, Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listGroups } from '#contract/groups.ts';
import type { Leaderboard } from '#contract/leaderboard.ts';
import { addDays } from '#rules/days.ts';
import { leaderboardPeriods } from '#rules/leaderboard.ts';
import { call } from '#web/lib/api.ts';
import { formatDay } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';

interface Props {
  period: string;
  board: Leaderboard | undefined;
  set: (changes: Record<string, string | null>) => void;
}

async function searchReadable(q: string) {
  const { items } = await call(listGroups, { q, pageSize: 30 });
  return { items: items.filter(({ actions }) => actions.includes('read')) };
}

/** Which period the leaderboard covers, and among whom. */
export function Scope({ period, board, set }: Props) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { days, group } = board ?? {};
  return (
    <Group align="flex-end" gap="sm">
      <NativeSelect
        label={t('leaderboard.period')}
        value={period}
        data={leaderboardPeriods.map((value) => ({
          value,
          label: t(`leaderboard.periods.${value}`),
        }))}
        onChange={(event) => set({ period: event.currentTarget.value, on: null })}
      />
      {days && (
        <Group gap={4} h={36} wrap="nowrap">
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('leaderboard.earlier')}
            onClick={() => set({ on: addDays(days.startsOn, -1) })}
          >
            <IconChevronLeft size={18} className="directional" aria-hidden />
          </ActionIcon>
          <Text size="sm" component="output">
            {t('leaderboard.days', {
              from: formatDay(days.startsOn),
              until: formatDay(days.endsOn),
            })}
          </Text>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('leaderboard.later')}
            disabled={!days.isOver}
            onClick={() => set({ on: addDays(days.endsOn, 1) })}
          >
            <IconChevronRight size={18} className="directional" aria-hidden />
          </ActionIcon>
        </Group>
      )}
      {canUse(listGroups) && (
        <Box flex="1 1 14rem" maw={{ sm: 320 }} ms="auto">
          <SearchPicker
            name="readable groups"
            label={t('leaderboard.group')}
            placeholder={t('leaderboard.everyone')}
            search={searchReadable}
            detail={({ membersCount }) => t('leaderboard.members', { count: membersCount })}
            chosenIds={group ? [group.id] : []}
            onPick={({ id }) => set({ groupId: String(id) })}
          />
        </Box>
      )}
      {group && (
        <Button
          variant="light"
          maw="100%"
          rightSection={<IconX size={16} aria-hidden />}
          aria-label={t('common.remove', { name: group.name })}
          onClick={() => set({ groupId: null })}
        >
          <bdi>{group.name}</bdi>
        </Button>
      )}
    </Group>
  );
}
