import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { cancelUnitChange, deleteUnit, getUnit, type UnitChange } from '#contract/units.ts';
import { paths } from '#rules/paths.ts';
import { codedText } from '#web/lib/error-text.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DeleteDialog } from '../DeleteDialog.tsx';
import { AddDialog, EditDialog, MoveDialog, StatusDialog, type Unit } from './UnitDialogs.tsx';

const dialogs = { edit: EditDialog, move: MoveDialog, status: StatusDialog, add: AddDialog };
type TaskName = keyof typeof dialogs | 'delete';

export function UnitDrawer({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const [task, setTask] = useState<{ name: TaskName; unit: Unit }>();
  // Once it is deleted, there is nothing to read again.
  const query = useQuery({ ...queryOf(getUnit, { id }), enabled: task?.name !== 'delete' });
  const endTask = () => setTask(undefined);

  if (task?.name === 'delete')
    return (
      <DeleteDialog
        endpoint={deleteUnit}
        input={{ id }}
        name={task.unit.name}
        text={t('units.deleteText')}
        onClose={endTask}
        onDeleted={onClose}
      />
    );
  if (task) {
    const TaskDialog = dialogs[task.name];
    return <TaskDialog unit={task.unit} onClose={endTask} />;
  }

  return (
    <SidePanel
      title={query.data?.name ?? t(query.isError ? 'shell.notAvailable' : 'common.loading')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(unit) => {
          const tasks: [TaskName, string][] = [
            ['edit', t('common.edit')],
            ['move', t('units.move')],
            ['add', t('units.addUnder')],
            ['status', t(unit.status === 'active' ? 'units.close' : 'units.open')],
            ['delete', t('common.delete')],
          ];
          return (
            <Stack gap="xl">
              <UnitFacts unit={unit} />
              <Group gap="xs">
                {tasks.map(([name, label]) => (
                  <Button
                    key={name}
                    variant={name === 'edit' ? 'filled' : 'default'}
                    onClick={() => setTask({ name, unit })}
                  >
                    {label}
                  </Button>
                ))}
              </Group>
              {unit.changes.length > 0 && (
                <Section title={t('units.changes')}>
                  {unit.changes.map((change) => (
                    <Change key={change.id} change={change} />
                  ))}
                </Section>
              )}
            </Stack>
          );
        }}
      </Loaded>
    </SidePanel>
  );
}

function UnitFacts({ unit }: { unit: Unit }) {
  const { t } = useTranslation();
  const people = (
    <Anchor component={Link} to={`${paths.people}?unitId=${unit.id}`} inherit>
      {t('people.count', { count: unit.peopleWithin })}
    </Anchor>
  );
  return (
    <Facts
      facts={[
        [t('units.parent'), unit.ancestors.map(({ name }) => name).join(' / ')],
        [t('customFields.type'), unit.type?.label],
        [t('units.level'), formatNumber(unit.level)],
        [t('people.fields.status'), t(`units.statuses.${unit.status}`)],
        [t('nav.people'), people],
        [t('units.directly'), unit.hasChild && t('people.count', { count: unit.peopleCount })],
        [t('units.under'), unit.hasChild && formatNumber(unit.unitsCount)],
      ]}
    />
  );
}

function Change({
  change: { id, kind, state, parent, effectiveDate, failure },
}: {
  change: UnitChange;
}) {
  const { t } = useTranslation();
  const cancel = useAction(cancelUnitChange, () => confirmDone(t('units.cancelled')));
  const what = kind === 'move' && !parent ? 'moveToTop' : kind;
  return (
    <Group justify="space-between" wrap="nowrap" align="flex-start">
      <div>
        <Text size="xs" c="dimmed">
          {formatDay(effectiveDate)}
        </Text>
        <Text size="sm">{t(`units.${state}.${what}`, { name: parent?.name ?? '' })}</Text>
        {failure && (
          <Text size="sm" c="var(--mantine-color-error)">
            {codedText('problems', failure, failure.detail)}
          </Text>
        )}
      </div>
      {state !== 'applied' && (
        <Button
          variant="subtle"
          size="compact-sm"
          flex="none"
          loading={cancel.isPending}
          onClick={() => cancel.mutate({ id })}
        >
          {t(state === 'failed' ? 'units.dismiss' : 'units.callOff')}
        </Button>
      )}
    </Group>
  );
}
