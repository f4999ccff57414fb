import { Button, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  suggestFromCv,
  suggestFromPastedText,
  type SuggestionOutcome,
} from '#contract/detection.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { FileDrop } from '#web/entities/media/FileDrop.tsx';
import { upload } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';

const limit = inMegabytes(limits.cvBytes);

/** Takes a CV or pasted text, and says what came of it. */
export function TextSources() {
  const { t } = useTranslation();
  const [isPasting, setPasting] = useState(false);
  const [result, setResult] = useState<SuggestionOutcome | { error: string }>();
  const send = useMutation({
    mutationFn: (file: File) => upload(suggestFromCv, { name: file.name }, file, () => {}),
    async onSuccess(outcome) {
      await refreshAll();
      setResult(outcome);
    },
    onError: (error) => setResult({ error: errorText(error) }),
  });

  function take([file, ...others]: File[]) {
    setResult(undefined);
    if (!file || others.length > 0) setResult({ error: t('common.oneFile') });
    else if (file.size > limits.cvBytes)
      setResult({ error: t('problems.fileTooLarge', { replace: { limit } }) });
    else send.mutate(file);
  }

  const describe = ({ found, added }: SuggestionOutcome) =>
    added > 0
      ? t('suggestions.added', { count: added })
      : t(found > 0 ? 'suggestions.nothingNew' : 'suggestions.nothingFound');

  return (
    <>
      {send.isPending ? (
        <Working label={t('suggestions.reading')} />
      ) : (
        <FileDrop
          label={t('suggestions.cv')}
          hint={t('suggestions.cvHint', { limit })}
          accept=".pdf,.docx"
          onFiles={take}
        >
          <Button variant="subtle" size="compact-sm" onClick={() => setPasting(true)}>
            {t('suggestions.paste')}
          </Button>
        </FileDrop>
      )}
      {result && 'error' in result && <ErrorNotice>{result.error}</ErrorNotice>}
      {result && 'added' in result && (
        <Text component="output" size="sm" fw={600}>
          {describe(result)}
        </Text>
      )}
      {isPasting && <PasteDialog onResult={setResult} onClose={() => setPasting(false)} />}
    </>
  );
}

function PasteDialog({
  onResult,
  onClose,
}: {
  onResult: (outcome: SuggestionOutcome) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(suggestFromPastedText, {
    initialValues: { text: '' },
    toInput: (values) => values,
    onSuccess(outcome) {
      onResult(outcome);
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('suggestions.pasteTitle')}
      form={form}
      submitLabel={t('suggestions.find')}
      onClose={onClose}
    >
      <Textarea
        label={t('suggestions.pasteLabel')}
        description={t('suggestions.pasteText')}
        data-autofocus
        autosize
        minRows={8}
        maxRows={16}
        dir="auto"
        {...form.fields.getInputProps('text')}
      />
    </FormDialog>
  );
}
