import { Group, Input, NativeSelect, NumberInput, Radio, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { groupScopes, monthsOf } from '#rules/assignments.ts';
import { useDates } from '#web/lib/format.ts';
import { usePriorities } from '../PriorityBadge.tsx';
import { useMayAssign } from '../use-may-assign.ts';
import { howOften } from '../wording.ts';
import { dueKinds, type Draft, type Fields } from './draft.ts';

/** The priorities that the reader may give to an audience, and the one that then applies. */
export function usePriorityChoice() {
  const { visible } = usePriorities();
  const { administers } = useMayAssign();
  return ({ groups, priority }: Pick<Draft, 'groups' | 'priority'>) => {
    const allowed = visible.filter(
      (one) => one !== 'mandatory' || administers || groups.length === 0,
    );
    return { allowed, priority: allowed.includes(priority) ? priority : (allowed[0] ?? priority) };
  };
}

export function Terms({ fields }: { fields: Fields }) {
  const { t } = useTranslation();
  const { visible, labelOf } = usePriorities();
  const { values, getInputProps: field } = fields;
  const { allowed, priority } = usePriorityChoice()(values);
  return (
    <>
      {values.groups.length > 0 && (
        <NativeSelect
          label={t('assigning.scope')}
          data={groupScopes.map((value) => ({ value, label: t(`assigning.scopes.${value}`) }))}
          {...field('groupScope')}
        />
      )}
      <Radio.Group
        label={t('assigning.priority')}
        description={allowed.length < visible.length && t('fieldErrors.mandatoryForGroup')}
        {...field('priority')}
        value={priority}
      >
        <Group mt={6} gap="sm">
          {visible.map((one) => (
            <Radio key={one} value={one} label={labelOf(one)} disabled={!allowed.includes(one)} />
          ))}
        </Group>
      </Radio.Group>
      {values.recurs ? <Repeats fields={fields} /> : <DueFields fields={fields} />}
    </>
  );
}

const recurrenceFields = ['startDate', 'dueDate', 'everyMonths', 'renewalDays', 'endDate'];

/** Its fields are on a tab that may not be in view, so a fault in them is told of here. */
function Repeats({ fields: { values, errors } }: { fields: Fields }) {
  const { t } = useTranslation();
  const isWrong = recurrenceFields.some((name) => Boolean(errors[name]));
  return (
    <Input.Wrapper
      label={t('assigning.repeats')}
      labelElement="div"
      error={isWrong && t('assigning.checkRecurrence')}
    >
      <Text size="sm">{howOften(monthsOf(values.frequency, Number(values.everyMonths) || 1))}</Text>
    </Input.Wrapper>
  );
}

function DueFields({ fields: { values, getInputProps: field } }: { fields: Fields }) {
  const { t } = useTranslation();
  const { today } = useDates();
  return (
    <>
      <NativeSelect
        label={t('assigning.deadline')}
        data={dueKinds.map((value) => ({ value, label: t(`assigning.dueKinds.${value}`) }))}
        {...field('dueKind')}
      />
      {values.dueKind === 'date' ? (
        <TextInput
          type="date"
          label={t('assignments.dueDate')}
          description={t('assignments.dueDateText')}
          min={today()}
          {...field('dueDate')}
        />
      ) : (
        <NumberInput
          label={t('assigning.days')}
          description={t(`assigning.daysText.${values.dueKind}`)}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          {...field('dueAfter')}
        />
      )}
    </>
  );
}
