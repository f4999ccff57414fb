import { CloseButton, Group, Select, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportField } from '#contract/reports.ts';
import { isAboutPerson } from '#rules/reports.ts';
import { fieldName } from './wording.ts';

export const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <Stack gap={6} component="section">
    <Title order={2} size="sm">
      {title}
    </Title>
    {children}
  </Stack>
);

interface ChosenProps {
  name: string;
  /** The last column or measure stays. */
  onRemove: (() => void) | false;
  children?: ReactNode;
}

export function Chosen({ name, onRemove, children }: ChosenProps) {
  const { t } = useTranslation();
  return (
    <Group gap={4} wrap="nowrap" mih={28}>
      <Text size="sm" flex={1} miw={0}>
        {name}
      </Text>
      {children}
      <CloseButton
        aria-label={t('common.remove', { name })}
        disabled={!onRemove}
        onClick={onRemove || undefined}
      />
    </Group>
  );
}

interface AdderProps {
  label: string;
  data: ComponentProps<typeof Select<string>>['data'];
  onAdd: (value: string) => void;
}

/** A list to search, which is empty again after each choice. */
export function Adder({ label, data, onAdd }: AdderProps) {
  const { t } = useTranslation();
  return (
    <Select
      searchable
      aria-label={label}
      placeholder={label}
      leftSection={<IconPlus size={16} aria-hidden />}
      nothingFoundMessage={t('list.noMatches')}
      data={data}
      value={null}
      onChange={(value) => value && onAdd(value)}
    />
  );
}

export function FieldAdder({
  fields,
  ...adder
}: Omit<AdderProps, 'data'> & { fields: ReportField[] }) {
  const { t } = useTranslation();
  const groupOf = ({ key, name }: ReportField) => {
    if (name !== null) return t('reports.fieldGroups.custom');
    return t(`reports.fieldGroups.${isAboutPerson(key) ? 'person' : 'record'}`);
  };
  const data = [...Map.groupBy(fields, groupOf)].map(([group, items]) => ({
    group,
    items: items.map((field) => ({ value: field.key, label: fieldName(field) })),
  }));
  return <Adder {...adder} data={data} />;
}
