import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { stopActing } from '#contract/accounts.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { restartAt, useSignedIn } from '#web/lib/session.ts';

/** Stays in view for as long as someone acts as another person. */
export function ActingBanner() {
  const { t } = useTranslation();
  const { name, impersonator, proxyType } = useSignedIn().user;
  const stop = useMutation({
    mutationFn: () => call(stopActing, {}).then(() => restartAt(paths.visit)),
    onError: reportFailure,
  });
  if (!impersonator) return null;

  return (
    <Group bg="orange.7" c="white" mih={44} px="md" py={4} gap="sm" justify="center" wrap="nowrap">
      <Text size="sm" fw={600} lh={1.3}>
        {t(`acting.${proxyType ?? 'impersonation'}.banner`, { name, own: impersonator.name })}
      </Text>
      <Button
        size="compact-sm"
        variant="white"
        color="orange"
        flex="none"
        loading={stop.isPending}
        onClick={() => stop.mutate()}
      >
        {t('acting.stop')}
      </Button>
    </Group>
  );
}
