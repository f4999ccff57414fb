import { Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { createComment, editComment, type Comment } from '#contract/comments.ts';
import { withIds, withNames, type Mentioned } from '#rules/mentions.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { MentionInput } from './MentionInput.tsx';

interface Props {
  cardId: number;
  replyTo?: number;
  /** The comment to change. Without it, a new one is written. */
  edited?: Comment;
  onClose: (isSaved: boolean) => void;
}

export function CommentForm({ cardId, replyTo, edited, onClose }: Props) {
  const { t } = useTranslation();
  const before = edited ? withNames(edited.text, edited.mentions) : '';
  const people: Mentioned[] = edited?.mentions ?? [];
  const form = useApiForm(edited ? editComment : createComment, {
    initialValues: { text: before, people },
    toInput: (values) => ({
      id: edited?.id ?? cardId,
      replyTo,
      text: withIds(values.text, values.people),
    }),
    onSuccess: () => onClose(true),
  });
  const { fields } = form;
  const posting = replyTo ? 'comments.postReply' : 'comments.post';

  return (
    <Form
      form={form}
      actions={
        <Group justify="flex-end" gap="xs">
          <Button variant="default" size="xs" onClick={() => onClose(false)}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" size="xs" loading={form.isPending}>
            {t(edited ? 'common.saveChanges' : posting)}
          </Button>
        </Group>
      }
    >
      {/* Only while it is needed: the router heeds one such guard, and a player may have its own. */}
      {fields.values.text.trim() !== before && <UnsavedChanges isDirty />}
      <MentionInput
        label={t(replyTo ? 'comments.writeReply' : 'comments.write')}
        value={fields.values.text}
        error={fields.errors.text}
        onChange={(text) => fields.setFieldValue('text', text)}
        onMention={({ id, name }) => fields.insertListItem('people', { id, name })}
      />
    </Form>
  );
}
