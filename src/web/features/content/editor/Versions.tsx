import { Button, Card, Group, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getCardDraft, listCardVersions, type CardDraft } from '#contract/authoring.ts';
import { limits } from '#rules/limits.ts';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, reportFailure } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';

interface Props {
  card: { id: number };
  onRestore: (earlier: CardDraft) => void;
}

export function Versions({ card: { id }, onRestore }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const [pageSize, setPageSize] = useState<number>(5);
  const [chosen, setChosen] = useState<number>();
  const { items = [], total = 0 } =
    useQuery({ ...queryOf(listCardVersions, { id, pageSize }), placeholderData: keepPreviousData })
      .data ?? {};
  const restore = useMutation({
    mutationFn: () => call(getCardDraft, { id: String(id), publishedVersion: chosen }),
    onSuccess: onRestore,
    onError: reportFailure,
    onSettled: () => setChosen(undefined),
  });

  return (
    <Card>
      <Section title={t('content.versions')}>
        {items.map(({ version, change, changeNote, publishedAt, publishedBy }) => (
          <Group key={version} wrap="nowrap" align="flex-start" justify="space-between" gap="xs">
            <div>
              <Text size="sm" fw={600}>
                {t(`content.versionTitle.${change}`, { version })}
              </Text>
              <Text size="xs" c="dimmed">
                {joinFacts([date(publishedAt), publishedBy?.name])}
              </Text>
              <Text size="xs" dir="auto">
                {changeNote}
              </Text>
            </div>
            <Button
              size="compact-xs"
              variant="subtle"
              flex="none"
              aria-label={t('content.restoreVersion', { version })}
              onClick={() => setChosen(version)}
            >
              {t('content.restore')}
            </Button>
          </Group>
        ))}
        {total > pageSize && pageSize < limits.pageSize && (
          <Button variant="subtle" size="compact-sm" onClick={() => setPageSize(limits.pageSize)}>
            {t('content.earlierVersions')}
          </Button>
        )}
      </Section>
      {chosen !== undefined && (
        <ConfirmDialog
          title={t('content.restoreVersion', { version: chosen })}
          text={t('content.restoreVersionText')}
          confirmLabel={t('content.restore')}
          isPending={restore.isPending}
          onConfirm={() => restore.mutate()}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Card>
  );
}
