import { Button, Group, Radio, SimpleGrid, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { createLesson } from '#contract/outlines.ts';
import { lessonTypes } from '#rules/cards.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';

interface Props {
  courseId: number;
  sectionName: string;
  onAdd: (lesson: Card, wantsToWrite: boolean) => void;
}

export function AddLesson(props: Props) {
  const { t } = useTranslation();
  const [isOpen, dialog] = useDisclosure();
  return (
    <div>
      <Button
        variant="light"
        size="xs"
        leftSection={<IconPlus size={14} aria-hidden />}
        aria-label={t('outlines.editor.addLessonTo', { section: props.sectionName })}
        onClick={dialog.open}
      >
        {t('outlines.editor.addLesson')}
      </Button>
      {isOpen && <NewLesson {...props} onClose={dialog.close} />}
    </div>
  );
}

function NewLesson({ courseId, sectionName, onAdd, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const wantsToWrite = useRef(false);
  const form = useApiForm(createLesson, {
    initialValues: { cardType: 'article' as const, title: '' },
    toInput(values, intent) {
      wantsToWrite.current = intent === 'write';
      return { ...values, id: courseId };
    },
    onSuccess(lesson) {
      onAdd(lesson, wantsToWrite.current);
      onClose();
    },
  });

  return (
    <Dialog title={t('outlines.editor.addLessonTo', { section: sectionName })} onClose={onClose}>
      <Form
        form={form}
        actions={
          <Group justify="flex-end">
            <Button type="submit" variant="default" disabled={form.isPending}>
              {t('outlines.add.submit')}
            </Button>
            <Button type="submit" value="write" loading={form.isPending}>
              {t('outlines.editor.addAndWrite')}
            </Button>
          </Group>
        }
      >
        <TextInput
          label={t('content.title')}
          dir="auto"
          data-autofocus
          {...form.fields.getInputProps('title')}
        />
        <Radio.Group label={t('content.type')} {...form.fields.getInputProps('cardType')}>
          <SimpleGrid cols={2} spacing="xs" mt={6}>
            {lessonTypes.map((type) => (
              <Radio key={type} value={type} label={t(`content.types.${type}`)} />
            ))}
          </SimpleGrid>
        </Radio.Group>
      </Form>
    </Dialog>
  );
}
