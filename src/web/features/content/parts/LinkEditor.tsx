import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { previewLink } from '#contract/authoring.ts';
import { isWebAddress } from '#rules/paths.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { ErrorNotice } from '#web/ui/states.tsx';

export default function LinkEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { fields, set, errorAt } = props;
  const url = fields.url?.trim() ?? '';

  const read = useMutation({
    mutationFn: (asked: { url: string; replaces: boolean }) =>
      call(previewLink, { url: asked.url }),
    // Unless asked to, it fills only what the author has left empty.
    onSuccess: (page, { replaces }) =>
      set((own) => ({
        title: ((replaces || own.title === t('content.untitled')) && page.title) || own.title,
        summary: ((replaces || !own.summary) && page.summary) || own.summary,
        provider: ((replaces || !own.provider) && page.provider) || own.provider,
        language: ((replaces || !own.language) && page.language) || own.language,
        cover: ((replaces || !own.cover) && page.cover) || own.cover,
      })),
  });

  return (
    <Stack>
      <TextInput
        label={t('content.url')}
        description={t('content.urlText')}
        type="url"
        dir="ltr"
        placeholder="https://"
        value={fields.url ?? ''}
        error={errorAt('url')}
        onChange={(event) => {
          const typed = event.currentTarget.value;
          const wasPasted = typed.length - url.length > 8;
          set({ url: typed });
          read.reset();
          if (wasPasted && isWebAddress(typed.trim()))
            read.mutate({ url: typed.trim(), replaces: false });
        }}
      />
      <Group>
        <Button
          variant="default"
          disabled={!isWebAddress(url)}
          loading={read.isPending}
          onClick={() => read.mutate({ url, replaces: true })}
        >
          {t('content.readLink')}
        </Button>
      </Group>
      {read.isError && (
        <ErrorNotice>{t('content.linkNotRead', { cause: errorText(read.error) })}</ErrorNotice>
      )}
      <BodyEditor {...props} label={t('content.notes')} />
    </Stack>
  );
}
