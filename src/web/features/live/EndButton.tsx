import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { endStream } from '#contract/live.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

export function EndButton({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const [isAsking, asking] = useDisclosure();
  const end = useAction(endStream, asking.close);
  return (
    <>
      <Button color="red" onClick={asking.open}>
        {t('live.end')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('live.endTitle')}
          text={t('live.endText')}
          confirmLabel={t('live.endForAll')}
          isPending={end.isPending}
          onConfirm={() => end.mutate({ id: cardId })}
          onClose={asking.close}
        />
      )}
    </>
  );
}
