import { Checkbox, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addMentorshipGoal,
  removeMentorshipGoal,
  updateMentorshipGoal,
  type Mentorship,
} from '#contract/mentorships.ts';
import { formatDay } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { RowButtons } from '#web/ui/rows.tsx';
import { Part } from './Part.tsx';

type Goal = Mentorship['goals'][number];

export function Goals({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const [edited, setEdited] = useState<{ goal?: Goal }>();
  const [removed, setRemoved] = useState<Goal>();
  const update = useAction(updateMentorshipGoal);
  const remove = useAction(removeMentorshipGoal, () => setRemoved(undefined));
  const mayEdit = pair.actions.includes('edit');

  const rows = pair.goals.map((goal) => (
    <Group key={goal.id} px="md" py="sm" wrap="nowrap" justify="space-between">
      <Checkbox
        miw={0}
        style={{ overflowWrap: 'anywhere' }}
        label={<bdi>{goal.title}</bdi>}
        description={goal.dueOn && t('mentorship.goals.by', { date: formatDay(goal.dueOn) })}
        checked={goal.isDone}
        aria-disabled={!mayEdit}
        onChange={() =>
          mayEdit && update.mutate({ ...goal, id: pair.id, goalId: goal.id, isDone: !goal.isDone })
        }
      />
      {mayEdit && (
        <RowButtons
          name={goal.title}
          onEdit={() => setEdited({ goal })}
          onRemove={() => setRemoved(goal)}
        />
      )}
    </Group>
  ));

  return (
    <>
      <Part pair={pair} name="goals" rows={rows} onAdd={() => setEdited({})} />
      {edited && <GoalDialog id={pair.id} {...edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <ConfirmDialog
          title={t('mentorship.goals.removeTitle')}
          text={t('mentorship.goals.removeText', { title: removed.title })}
          confirmLabel={t('mentorship.goals.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: pair.id, goalId: removed.id })}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </>
  );
}

function GoalDialog({ id, goal, onClose }: { id: number; goal?: Goal; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(goal ? updateMentorshipGoal : addMentorshipGoal, {
    initialValues: { title: goal?.title ?? '', dueOn: goal?.dueOn ?? '' },
    toInput: ({ title, dueOn }) => ({ ...goal, goalId: goal?.id, id, title, dueOn: dueOn || null }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t(goal ? 'mentorship.goals.edit' : 'mentorship.goals.add')}
      form={form}
      submitLabel={t('mentorship.goals.save')}
      onClose={onClose}
    >
      <TextInput
        label={t('mentorship.goals.goal')}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('title')}
      />
      <TextInput
        type="date"
        label={t('mentorship.goals.dueOn')}
        styles={{ wrapper: { maxWidth: 200 } }}
        {...form.fields.getInputProps('dueOn')}
      />
    </FormDialog>
  );
}
