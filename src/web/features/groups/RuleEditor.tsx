import {
  Button,
  Card,
  Group,
  NativeSelect,
  NumberInput,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { groupRule, listRuleOptions } from '#contract/group-rules.ts';
import { validate } from '#rules/field-errors.ts';
import { limits } from '#rules/limits.ts';
import { call } from '#web/lib/api.ts';
import { codedText } from '#web/lib/error-text.ts';
import { queryOf } from '#web/lib/queries.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { RowHead } from '#web/ui/RowHead.tsx';
import { blankCondition, conditionOf, type ConditionDraft, type RuleDraft } from './rule-draft.ts';

const builtInFields = [
  'unit',
  'location',
  'jobRole',
  'jobTitle',
  'manager',
  'above',
  'hireDate',
  'recentHire',
] as const;

export function RuleEditor({
  draft,
  showsErrors,
  onChange,
}: {
  draft: RuleDraft;
  showsErrors: boolean;
  onChange: (draft: RuleDraft) => void;
}) {
  const { t } = useTranslation();
  const { conditions } = draft;
  const setConditions = (next: ConditionDraft[]) => onChange({ ...draft, conditions: next });

  return (
    <Stack gap="sm">
      {conditions.length === 0 && <Text size="sm">{t('rules.everyone')}</Text>}
      {conditions.length > 1 && (
        <NativeSelect
          aria-label={t('rules.combine')}
          maw={360}
          data={(['all', 'any'] as const).map((value) => ({
            value,
            label: t(`rules.match.${value}`),
          }))}
          value={draft.match}
          onChange={({ currentTarget }) =>
            onChange({ ...draft, match: currentTarget.value === 'any' ? 'any' : 'all' })
          }
        />
      )}
      {conditions.map((condition, index) => (
        <ConditionRow
          key={condition.key}
          number={index + 1}
          condition={condition}
          showsError={showsErrors}
          onChange={(changes) =>
            setConditions(conditions.with(index, { ...condition, ...changes }))
          }
          onRemove={() => setConditions(conditions.toSpliced(index, 1))}
        />
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          disabled={conditions.length >= limits.conditionsPerRule}
          onClick={() =>
            setConditions([...conditions, blankCondition((conditions.at(-1)?.key ?? 0) + 1)])
          }
        >
          {t('rules.add')}
        </Button>
      </Group>
    </Stack>
  );
}

interface RowProps {
  condition: ConditionDraft;
  onChange: (changes: Partial<ConditionDraft>) => void;
}

function ConditionRow({
  number,
  condition,
  showsError,
  onChange,
  onRemove,
}: RowProps & { number: number; showsError: boolean; onRemove: () => void }) {
  const { t } = useTranslation();
  const customFields =
    useQuery(queryOf(listRuleOptions, { field: 'customField' })).data?.items ?? [];
  const fields = [
    ...builtInFields.map((field) => ({
      field,
      customFieldId: 0,
      label: t(`rules.fields.${field}`),
    })),
    ...customFields.map(({ id, name }) => ({
      field: 'custom' as const,
      customFieldId: id ?? 0,
      label: name,
    })),
  ];
  const valueOf = ({ field, customFieldId }: Pick<ConditionDraft, 'field' | 'customFieldId'>) =>
    `${field} ${customFieldId}`;
  const verbs =
    condition.field === 'hireDate' || condition.field === 'recentHire' || condition.field === 'unit'
      ? condition.field
      : 'list';
  const fault = validate(groupRule, { conditions: [conditionOf(condition)] }).errors?.[0];
  const name = t('rules.condition', { number });

  return (
    <Card component="fieldset" aria-label={name} padding="sm" radius="md" m={0} miw={0}>
      <Stack gap="xs">
        <RowHead name={name} onRemove={onRemove} />
        <Group gap="xs">
          <NativeSelect
            aria-label={t('rules.field')}
            flex="1 1 12rem"
            data={fields.map((option) => ({ value: valueOf(option), label: option.label }))}
            value={valueOf(condition)}
            onChange={({ currentTarget }) =>
              onChange({ ...fields[currentTarget.selectedIndex], chosen: [] })
            }
          />
          <NativeSelect
            aria-label={t('rules.test')}
            flex="1 1 12rem"
            data={(['is', 'isNot'] as const).map((value) => ({
              value,
              label: t(`rules.verbs.${verbs}.${value}`),
            }))}
            value={condition.isNegated ? 'isNot' : 'is'}
            onChange={({ currentTarget }) =>
              onChange({ isNegated: currentTarget.value === 'isNot' })
            }
          />
        </Group>
        <Values
          key={valueOf(condition)}
          condition={condition}
          error={showsError && fault && codedText('fieldErrors', fault, fault.message)}
          onChange={onChange}
        />
      </Stack>
    </Card>
  );
}

function Values({ condition, error, onChange }: RowProps & { error: string | false | undefined }) {
  const { t } = useTranslation();
  const { field } = condition;
  const customFieldId = condition.customFieldId || undefined;

  if (field === 'recentHire')
    return (
      <NumberInput
        label={t('rules.days')}
        maw={160}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        error={error}
        value={condition.days}
        onChange={(days) => onChange({ days })}
      />
    );
  if (field === 'hireDate')
    return (
      <Group gap="xs" align="flex-start">
        <TextInput
          type="date"
          label={t('rules.from')}
          error={error}
          value={condition.from}
          onChange={({ currentTarget }) => onChange({ from: currentTarget.value })}
        />
        <TextInput
          type="date"
          label={t('rules.to')}
          value={condition.to}
          onChange={({ currentTarget }) => onChange({ to: currentTarget.value })}
        />
      </Group>
    );

  const search = async (q: string) => {
    const { items } = await call(listRuleOptions, { field, customFieldId, q });
    return { items: items.map((item) => ({ ...item, id: item.id ?? item.name })) };
  };
  return (
    <MultiPicker
      name={`${listRuleOptions.name} ${field} ${customFieldId}`}
      label={t('rules.values')}
      placeholder={t('rules.searchValues')}
      error={error}
      search={search}
      detail={({ detail }) => detail}
      chosen={condition.chosen}
      onChange={(chosen) => onChange({ chosen })}
    />
  );
}
