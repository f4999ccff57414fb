import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendarPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { NewClassDialog } from './form/ClassDialog.tsx';

export function ScheduleButton({ cardId, ...button }: ButtonProps & { cardId: number }) {
  const { t } = useTranslation();
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button
        {...button}
        leftSection={<IconCalendarPlus size={16} aria-hidden />}
        onClick={dialog.open}
      >
        {t('classes.schedule')}
      </Button>
      {isOpen && <NewClassDialog cardId={cardId} onClose={dialog.close} />}
    </>
  );
}
