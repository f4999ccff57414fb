import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** For a row of a table. A screen reader hears what it edits. */
export function EditButton({ name, onClick }: { name: string; onClick: () => void }) {
  const { t } = useTranslation();
  return (
    <Button
      variant="subtle"
      size="compact-sm"
      aria-label={t('common.editName', { name })}
      onClick={onClick}
    >
      {t('common.edit')}
    </Button>
  );
}
