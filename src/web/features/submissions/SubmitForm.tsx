import { Button, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { submitWork, type ProjectCard } from '#contract/submissions.ts';
import { limits } from '#rules/limits.ts';
import { FilePicker } from '#web/entities/media/FilePicker.tsx';
import { waitForFiles } from '#web/entities/media/unsent-files.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';

export function SubmitForm({ cardId, project }: { cardId: number; project: ProjectCard }) {
  const { t } = useTranslation();
  const { requires, submissions } = project;
  // Work that came back is mended, not written again.
  const last = submissions[0]?.state === 'approved' ? undefined : submissions[0];
  const form = useApiForm(submitWork, {
    initialValues: {
      text: last?.text ?? '',
      link: last?.link ?? '',
      fileIds: last?.files.map(({ id }) => id) ?? [],
    },
    toInput: (values) => ({ ...values, id: cardId }),
    onSuccess: () => confirmDone(t('project.handedIn')),
  });
  const { fields } = form;
  const { fileIds } = fields.values;
  const changeFiles = (change: (ids: number[]) => number[]) =>
    fields.setFieldValue('fileIds', change(fields.getValues().fileIds));
  const needOf = (piece: ProjectCard['requires'][number]) =>
    requires.includes(piece) ? t('project.needed') : undefined;

  return (
    <Form
      form={form}
      actions={
        <Group justify="space-between">
          <Text size="sm" c="dimmed" flex="1 1 14rem">
            {t('project.whoSees')}
          </Text>
          <Button type="submit" loading={form.isPending} onClickCapture={waitForFiles}>
            {t(last ? 'project.handInAgain' : 'quiz.handIn')}
          </Button>
        </Group>
      }
    >
      <UnsavedChanges isDirty={fields.isDirty()} />
      <Textarea
        label={t('project.yourText')}
        description={needOf('text')}
        autosize
        minRows={4}
        maxRows={20}
        dir="auto"
        {...fields.getInputProps('text')}
      />
      <TextInput
        label={t('project.yourLink')}
        description={needOf('link')}
        type="url"
        dir="ltr"
        placeholder="https://"
        {...fields.getInputProps('link')}
      />
      {fileIds.map((fileId, index) => (
        <FilePicker
          key={fileId}
          objectType="submission"
          label={t('project.fileNumber', { number: index + 1 })}
          fileId={fileId}
          onChange={() => changeFiles((ids) => ids.filter((id) => id !== fileId))}
        />
      ))}
      {fileIds.length < limits.filesPerSubmission && (
        <FilePicker
          objectType="submission"
          label={t(fileIds.length > 0 ? 'project.anotherFile' : 'project.yourFile')}
          description={fileIds.length === 0 && needOf('files')}
          error={fields.errors.fileIds}
          fileId={null}
          onChange={(file) => file && changeFiles((ids) => [...new Set([...ids, file.id])])}
        />
      )}
    </Form>
  );
}
