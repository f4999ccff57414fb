import {
  Badge,
  Checkbox,
  type CheckboxGroupProps,
  MultiSelect,
  type MultiSelectProps,
  SimpleGrid,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Mentorship } from '#contract/mentorships.ts';
import { contentLanguages } from '#rules/cards.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { languageOptions } from '#web/lib/format.ts';

export interface Option {
  id: number;
  name: string;
  description?: string;
}

/** Controls hold ids as text. */
export const asValues = (items: { id: number }[]) => items.map(({ id }) => String(id));
export const asChoices = (items: Option[]) =>
  items.map(({ id, name }) => ({ value: String(id), label: name }));

export function OptionChecks({
  options,
  ...group
}: Omit<CheckboxGroupProps, 'children'> & { options: Option[] }) {
  return (
    <Checkbox.Group {...group}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
        {options.map(({ id, name, description }) => (
          <Checkbox
            key={id}
            value={String(id)}
            label={<bdi>{name}</bdi>}
            description={description && <bdi>{description}</bdi>}
          />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

export function LanguagesField(props: MultiSelectProps) {
  const { t } = useTranslation();
  return (
    <MultiSelect
      searchable
      maxValues={mentorshipLimits.languages}
      nothingFoundMessage={t('list.noMatches')}
      data={languageOptions([...new Set([...contentLanguages, ...(props.value ?? [])])])}
      {...props}
    />
  );
}

export function StateBadge({ state, side }: Pick<Mentorship, 'state' | 'side'>) {
  const { t } = useTranslation();
  if (state === 'requested')
    return (
      <Badge color={side === 'mentor' ? 'orange' : 'blue'}>{t(`mentorship.waiting.${side}`)}</Badge>
    );
  return (
    <Badge color={state === 'active' ? 'green' : 'gray'}>{t(`mentorship.states.${state}`)}</Badge>
  );
}
