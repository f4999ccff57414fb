import { Button, FileButton, List, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { importLanguage } from '#contract/languages.ts';
import type { Language } from '#rules/languages.ts';
import { upload } from '#web/lib/api.ts';
import { codedText, errorText } from '#web/lib/error-text.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';

export function ImportButton({ language }: { language: Language }) {
  const { t } = useTranslation();
  const forget = useRef<() => void>(null);
  const send = useMutation({
    mutationFn: (file: File) => upload(importLanguage, { language }, file, () => {}),
    onSuccess: refreshAll,
    // So that the same file can be chosen again once it has been mended.
    onSettled: () => forget.current?.(),
  });

  return (
    <>
      <FileButton
        resetRef={forget}
        accept=".xlsx,.csv,.tsv"
        inputProps={{ 'aria-label': t('languages.import') }}
        onChange={(file) => file && send.mutate(file)}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            loading={send.isPending}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('languages.import')}
          </Button>
        )}
      </FileButton>
      {(send.isError || send.isSuccess) && (
        <Dialog title={t('languages.import')} size="lg" onClose={send.reset}>
          {send.isError ? (
            <ErrorNotice>{errorText(send.error)}</ErrorNotice>
          ) : (
            <Stack>
              <Figures
                figures={[
                  { label: t('languages.changed'), value: send.data.changed },
                  { label: t('languages.unchanged'), value: send.data.unchanged },
                  { label: t('languages.rejected'), value: send.data.rejectedCount },
                ]}
              />
              {send.data.rejectedCount > 0 && <Text size="sm">{t('languages.rejectedText')}</Text>}
              <List size="sm" spacing={4} style={{ overflowWrap: 'anywhere' }}>
                {send.data.rejected.map((item) => (
                  <List.Item key={item.row}>
                    {t('languages.rejectedRow', {
                      row: item.row,
                      key: item.key,
                      reason: codedText('fieldErrors', item, item.message),
                    })}
                  </List.Item>
                ))}
              </List>
            </Stack>
          )}
        </Dialog>
      )}
    </>
  );
}
