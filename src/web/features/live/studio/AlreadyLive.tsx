import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { paths } from '#rules/paths.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

export function AlreadyLive() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  const goBack = () => void (isFirstPage ? navigate(paths.streams) : navigate(-1));
  return (
    <Dialog title={t('live.alreadyLive')} onClose={goBack}>
      <Text size="sm">{t('live.alreadyLiveText')}</Text>
      <Group justify="flex-end" mt="lg">
        <Button onClick={goBack} data-autofocus>
          {t('live.goBack')}
        </Button>
      </Group>
    </Dialog>
  );
}
