import { ActionIcon, Button, Group, Input, Stack } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteLesson, type DraftItem } from '#contract/outlines.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { ItemSummary } from './ItemSummary.tsx';
import classes from './editor.module.css';

interface Props {
  courseId: number;
  lessons: DraftItem[];
  onPutBack: (lesson: DraftItem) => void;
}

/** Lessons that were taken out of the outline, or made just before the browser left. */
export function SpareLessons({ courseId, lessons, onPutBack }: Props) {
  const { t } = useTranslation();
  const [asked, ask] = useState<DraftItem>();
  const remove = useAction(deleteLesson, () => ask(undefined));
  if (lessons.length === 0) return null;

  return (
    <Input.Wrapper
      label={t('outlines.editor.spare')}
      labelElement="div"
      description={t('outlines.editor.spareText')}
    >
      <Stack gap="xs" mt="xs">
        {lessons.map((lesson) => (
          <Group key={lesson.id} gap="xs" className={classes.item}>
            <ItemSummary card={lesson} isLesson />
            <Button
              size="xs"
              variant="default"
              aria-label={t('outlines.editor.putBackName', { name: lesson.title })}
              onClick={() => onPutBack(lesson)}
            >
              {t('outlines.editor.putBack')}
            </Button>
            {lesson.status !== 'published' && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t('outlines.editor.deleteName', { name: lesson.title })}
                onClick={() => ask(lesson)}
              >
                <IconTrash size={16} aria-hidden />
              </ActionIcon>
            )}
          </Group>
        ))}
      </Stack>
      {asked && (
        <ConfirmDialog
          title={t('outlines.editor.deleteTitle')}
          text={t('outlines.editor.deleteText', { name: asked.title })}
          confirmLabel={t('common.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: courseId, cardId: asked.id })}
          onClose={() => ask(undefined)}
        />
      )}
    </Input.Wrapper>
  );
}
