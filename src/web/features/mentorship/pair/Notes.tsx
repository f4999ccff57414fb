import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { removeMentorshipNote, type Mentorship } from '#contract/mentorships.ts';
import { useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { RowButtons } from '#web/ui/rows.tsx';
import { NoteDialog, type Note } from './NoteDialog.tsx';
import { Part } from './Part.tsx';
import { Said, useNameOf } from './Said.tsx';

export function Notes({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const { date, dateTime } = useDates();
  const nameOf = useNameOf(pair);
  const [edited, setEdited] = useState<{ note?: Note }>();
  const [removed, setRemoved] = useState<Note>();
  const remove = useAction(removeMentorshipNote);

  const rows = pair.notes.map((note) => (
    <Said
      key={note.id}
      pair={pair}
      by={note.author}
      at={note.createdAt}
      text={note.text}
      detail={
        note.editor && note.editedAt
          ? t('mentorship.notes.edited', { name: nameOf(note.editor), date: date(note.editedAt) })
          : undefined
      }
    >
      {pair.actions.includes('edit') && (
        <RowButtons
          name={t('mentorship.notes.named', { time: dateTime(note.createdAt) })}
          onEdit={() => setEdited({ note })}
          onRemove={note.mayRemove ? () => setRemoved(note) : undefined}
        />
      )}
    </Said>
  ));

  return (
    <>
      <Part pair={pair} name="notes" rows={rows} onAdd={() => setEdited({})} />
      {edited && <NoteDialog pair={pair} {...edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <ConfirmDialog
          title={t('mentorship.notes.removeTitle')}
          text={t('mentorship.notes.removeText')}
          confirmLabel={t('mentorship.notes.remove')}
          isPending={remove.isPending}
          onConfirm={() =>
            remove.mutate(
              { id: pair.id, noteId: removed.id, version: removed.version },
              { onSettled: () => setRemoved(undefined) },
            )
          }
          onClose={() => setRemoved(undefined)}
        />
      )}
    </>
  );
}
