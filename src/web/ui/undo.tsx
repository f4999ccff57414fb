import { Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { t } from 'i18next';
import { longSnackbarMs, refreshAll, reportFailure } from '#web/lib/queries.ts';

export function offerUndo(message: string, undo: () => Promise<unknown>) {
  const id = notifications.show({
    autoClose: longSnackbarMs(),
    message: (
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="sm" span>
          {message}
        </Text>
        <Button
          size="compact-sm"
          variant="light"
          flex="none"
          onClick={() => {
            notifications.hide(id);
            undo().then(refreshAll, reportFailure);
          }}
        >
          {t('marks.undo')}
        </Button>
      </Group>
    ),
  });
}
