import { Button, Card, Group, NumberInput, Radio, Stack, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import {
  cardStatuses,
  cardTypes,
  createCard,
  getCard,
  updateCard,
  type Card as CardData,
} from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, queryClient, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { BodyEditor } from './BodyEditor.tsx';
import { EditConflict } from './EditConflict.tsx';
import { TaughtSkills } from './TaughtSkills.tsx';

function valuesOf(card: CardData | undefined) {
  return {
    cardType: card?.cardType ?? 'article',
    title: card?.title ?? '',
    summary: card?.given.summary ?? '',
    body: card?.body ?? '',
    url: card?.url ?? '',
    durationMinutes: card?.given.durationMinutes ?? ('' as string),
    skills: card?.skills ?? [],
    // Kept with the values, so that it stays the version that this editor started from.
    version: card?.version ?? 0,
  };
}

export function CardForm({ card }: { card?: CardData }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [isArchiving, archiving] = useDisclosure();
  const lastIntent = useRef('');
  const form = useApiForm(card ? updateCard : createCard, {
    initialValues: valuesOf(card),
    toInput: (values, intent) => ({
      ...values,
      id: card?.id ?? 0,
      status: cardStatuses.find((status) => status === intent) ?? card?.status,
      body: values.cardType === 'article' ? values.body : '',
      url: (values.cardType === 'link' && values.url.trim()) || null,
      durationMinutes: values.durationMinutes === '' ? null : Number(values.durationMinutes),
    }),
    onSuccess(saved) {
      confirmDone(t(`content.saved.${saved.status}`));
      queryClient.setQueryData(queryOf(getCard, { id: saved.slug }).queryKey, saved);
      return navigate(paths.card(saved), afterSaving);
    },
  });
  const field = form.fields.getInputProps;
  const { cardType, body, skills } = form.fields.values;

  const hasConflict = form.errorCode === 'editConflict';

  function submit(intent: string) {
    lastIntent.current = intent;
    form.submit(intent);
  }

  const actions = (
    <Group justify="flex-end">
      {/* Enter presses a form's first button, and must never publish or archive by accident. */}
      <button type="submit" disabled hidden aria-label={t('common.saveChanges')} />
      {!card?.publishedAt && (
        <Button type="submit" value="draft" variant="default" disabled={form.isPending}>
          {t('content.saveDraft')}
        </Button>
      )}
      {card && card.status !== 'archived' && (
        <Button variant="default" disabled={form.isPending} onClick={archiving.open}>
          {t('content.archive')}
        </Button>
      )}
      <Button type="submit" value="published" loading={form.isPending}>
        {t(card?.status === 'published' ? 'common.saveChanges' : 'content.publish')}
      </Button>
    </Group>
  );

  return (
    <Form form={{ error: hasConflict ? undefined : form.error, submit }} actions={actions}>
      {isArchiving && (
        <ConfirmDialog
          title={t('content.archiveTitle')}
          text={t('content.archiveText')}
          confirmLabel={t('content.archive')}
          onConfirm={() => {
            archiving.close();
            submit('archived');
          }}
          onClose={archiving.close}
        />
      )}
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <Card>
        <Stack>
          {!card && (
            <Radio.Group label={t('content.type')} {...field('cardType')}>
              <Group mt={6} gap="xl" align="flex-start">
                {cardTypes.map((type) => (
                  <Radio
                    key={type}
                    value={type}
                    label={t(`content.types.${type}`)}
                    description={t(`content.typeTexts.${type}`)}
                  />
                ))}
              </Group>
            </Radio.Group>
          )}
          <TextInput label={t('content.title')} dir="auto" {...field('title')} />
          {cardType === 'link' ? (
            <TextInput
              label={t('content.url')}
              type="url"
              dir="ltr"
              placeholder="https://"
              {...field('url')}
            />
          ) : (
            <BodyEditor
              initialValue={body}
              error={form.fields.errors.body}
              onChange={(html) => form.fields.setFieldValue('body', html)}
            />
          )}
          <Textarea
            label={t('content.summary')}
            description={t('content.summaryText')}
            autosize
            minRows={2}
            dir="auto"
            {...field('summary')}
          />
          <NumberInput
            label={t('content.duration')}
            description={t('content.durationText')}
            hideControls
            allowDecimal={false}
            allowNegative={false}
            styles={{ wrapper: { maxWidth: 140 } }}
            {...field('durationMinutes')}
          />
        </Stack>
      </Card>
      <Card>
        <TaughtSkills
          skills={skills}
          error={form.fields.errors.skills}
          onChange={(next) => form.fields.setFieldValue('skills', next)}
        />
      </Card>
      {card && hasConflict && (
        <EditConflict
          card={card}
          onReplace={(version) => {
            form.fields.setFieldValue('version', version);
            submit(lastIntent.current);
          }}
        />
      )}
    </Form>
  );
}
