import { ActionIcon, Card, Group, Stack, Text, Textarea, Title } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addCandidateNote, deleteCandidateNote, listCandidateNotes } from '#contract/sourcing.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

export function Notes(candidate: { vacancyId: number; candidateId: number }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery(queryOf(listCandidateNotes, candidate));
  const [doomedId, setDoomedId] = useState<number>();
  const remove = useAction(deleteCandidateNote, () => setDoomedId(undefined));
  const form = useApiForm(addCandidateNote, {
    initialValues: { body: '' },
    toInput: (values) => ({ ...candidate, ...values }),
    onSuccess: (): void => form.fields.setValues({ body: '' }),
  });

  return (
    <Stack component="section" gap="sm">
      <Title order={3}>{t('sourcing.notes.title')}</Title>
      <Loaded query={query}>
        {({ items, withheld }) => (
          <>
            {withheld > 0 && (
              <Text size="sm" c="dimmed">
                {t('sourcing.notes.withheld', { count: withheld })}
              </Text>
            )}
            {items.map(({ id, author, body, createdAt, isOwn }) => (
              <Card key={id} padding="sm">
                <Group justify="space-between" wrap="nowrap">
                  <Text size="xs" c="dimmed">
                    {t('sourcing.notes.by', { name: author.name, date: date(createdAt) })}
                  </Text>
                  {isOwn && (
                    <ActionIcon
                      variant="subtle"
                      color="gray"
                      aria-label={t('sourcing.notes.delete')}
                      onClick={() => setDoomedId(id)}
                    >
                      <IconTrash size={16} aria-hidden />
                    </ActionIcon>
                  )}
                </Group>
                <WrittenText size="sm">{body}</WrittenText>
              </Card>
            ))}
          </>
        )}
      </Loaded>
      <Form
        form={form}
        actions={<SubmitButton form={form}>{t('sourcing.notes.add')}</SubmitButton>}
      >
        <Textarea
          label={t('sourcing.notes.new')}
          description={t('sourcing.notes.text')}
          dir="auto"
          autosize
          minRows={2}
          {...form.fields.getInputProps('body')}
        />
      </Form>
      {doomedId && (
        <ConfirmDialog
          title={t('sourcing.notes.deleteTitle')}
          text={t('sourcing.notes.deleteText')}
          confirmLabel={t('sourcing.notes.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: doomedId })}
          onClose={() => setDoomedId(undefined)}
        />
      )}
    </Stack>
  );
}
