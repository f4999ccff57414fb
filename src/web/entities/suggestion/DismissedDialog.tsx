import { Button, Group, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listDismissedSkills, restoreSuggestion } from '#contract/detection.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';

const pageSize = 10;

export function DismissedDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(listDismissedSkills, { page, pageSize }),
    placeholderData: keepPreviousData,
  });
  const restore = useAction(restoreSuggestion, () => {
    if (query.data?.items.length !== 1) return;
    if (page > 1) setPage(page - 1);
    else onClose();
  });

  return (
    <Dialog title={t('suggestions.dismissedTitle')} onClose={onClose}>
      <Loaded query={query}>
        {({ items, total }) => (
          <Stack gap="xs">
            <Text size="sm" c="dimmed">
              {t('suggestions.dismissedText')}
            </Text>
            {items.map(({ id, name }) => (
              <Group key={id} wrap="nowrap">
                <Text size="sm" fw={600} flex={1}>
                  <bdi>{name}</bdi>
                </Text>
                <Button
                  size="xs"
                  variant="default"
                  aria-label={t('suggestions.restoreSkill', { skill: name })}
                  onClick={() => restore.mutate({ skillId: id })}
                >
                  {t('suggestions.restore')}
                </Button>
              </Group>
            ))}
            <Pager total={Math.ceil(total / pageSize)} value={page} onChange={setPage} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
