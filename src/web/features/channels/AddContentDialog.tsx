import { Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { submitToChannel } from '#contract/channel-content.ts';
import type { Channel } from '#contract/channels.ts';
import { searchCards } from '#web/entities/card/search-cards.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

interface Props {
  channel: Channel;
  how: 'post' | 'suggest';
  onClose: () => void;
}

export function AddContentDialog({ channel: { id, name }, how, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(submitToChannel, {
    initialValues: { cardId: [] as Pickable<number>[], note: '' },
    toInput: ({ cardId: [card], note }) => ({ id, note, cardId: card?.id ?? 0 }),
    onSuccess({ state }) {
      confirmDone(t(`channels.add.done.${state}`, { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`channels.add.${how}`)}
      form={form}
      submitLabel={t(`channels.add.submit.${how}`)}
      onClose={onClose}
    >
      <MultiPicker
        data-autofocus
        name="cards for a channel"
        label={t('channels.add.content')}
        placeholder={t('channels.add.searchCards')}
        error={form.fields.errors.cardId && t('channels.add.chooseCard')}
        search={searchCards}
        detail={typeAndDuration}
        chosen={form.fields.values.cardId}
        onChange={(chosen) => form.fields.setFieldValue('cardId', chosen.slice(-1))}
      />
      {how === 'suggest' && (
        <Textarea
          label={t('channels.add.note')}
          description={t('channels.add.noteText')}
          autosize
          minRows={2}
          dir="auto"
          {...form.fields.getInputProps('note')}
        />
      )}
    </FormDialog>
  );
}
