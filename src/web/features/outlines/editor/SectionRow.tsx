import { ActionIcon, Group, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { sectionName } from '../plan.ts';
import { withoutSection, type Section } from './rows.ts';

interface Props {
  sections: Section[];
  index: number;
  isWeekly: boolean;
  onChange: (sections: Section[]) => void;
}

export function SectionRow({ sections, index, isWeekly, onChange }: Props) {
  const { t } = useTranslation();
  const name = sectionName('', index, isWeekly);
  const rename = (title: string) =>
    onChange(sections.map((section, at) => (at === index ? { ...section, title } : section)));

  return (
    <Group gap={2} align="flex-end" wrap="nowrap">
      <TextInput
        flex={1}
        label={name}
        placeholder={t('outlines.editor.sectionTitle')}
        maxLength={200}
        dir="auto"
        value={sections[index]?.title}
        onChange={(event) => rename(event.currentTarget.value)}
      />
      {sections.length > 1 && (
        <Group gap={2} wrap="nowrap" ms={6} me={9} mb={4}>
          <MoveButtons items={sections} index={index} name={name} onChange={onChange} />
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('outlines.editor.removeSection', { name })}
            onClick={() => onChange(withoutSection(sections, index))}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        </Group>
      )}
    </Group>
  );
}
