import { Button, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { sessionQuery } from '#web/lib/session.ts';

/** Hides the page, without taking it down, until its person has signed in again. */
export function SessionEnded() {
  const { t } = useTranslation();
  useQuery({ ...sessionQuery, refetchInterval: 3000 });
  return (
    <Modal
      opened
      centered
      zIndex={1000}
      title={t('identity.sessionEnded')}
      withCloseButton={false}
      overlayProps={{
        color: 'var(--page-background)',
        backgroundOpacity: 1,
        bg: 'var(--page-background)',
      }}
      onClose={() => {}}
    >
      <Stack align="flex-start">
        <Text size="sm">{t('identity.sessionEndedText')}</Text>
        <Button component="a" href={paths.signIn} target="_blank">
          {t('identity.signInAgain')}
        </Button>
      </Stack>
    </Modal>
  );
}
