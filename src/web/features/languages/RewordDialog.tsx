import { Button, Group, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { rewordText, type Wording } from '#contract/languages.ts';
import type { Language } from '#rules/languages.ts';
import { formatList, formatNumber } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  language: Language;
  wording: Wording;
  onClose: () => void;
}

export function RewordDialog({ language, wording, onClose }: Props) {
  const { t } = useTranslation();
  const { key, english, shipped, own, numbers = [], version } = wording;
  const form = useApiForm(rewordText, {
    initialValues: { text: own ?? shipped ?? '' },
    toInput: ({ text }, intent) => ({ language, key, version, text: intent ? null : text }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t('languages.reword')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Facts
        facts={[
          [t('languages.original'), english],
          [t('languages.shipped'), own !== null && shipped !== english && shipped],
          [
            t('languages.numbers'),
            formatList(
              numbers.map((one) => formatNumber(one)),
              'unit',
            ),
          ],
        ]}
      />
      <Textarea
        label={t('languages.yourWording')}
        description={english.includes('{{') && t('languages.keepPlaces')}
        autosize
        minRows={2}
        lang={language}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('text')}
      />
      {own !== null && (
        <Group>
          <Button variant="default" size="xs" onClick={() => form.submit('reset')}>
            {t('languages.reset')}
          </Button>
        </Group>
      )}
    </FormDialog>
  );
}
