import { Badge, Button, Checkbox, MultiSelect, SimpleGrid } from '@mantine/core';
import type { CheckboxGroupProps, MultiSelectProps } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getOwnMentorProfile } from '#contract/mentors.ts';
import type { Mentorship } from '#contract/mentorships.ts';
import { contentLanguages } from '#rules/cards.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { languageOptions } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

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
            description={description}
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

/** Leads to one's own mentor profile, for those who may have one. */
export function ProfileButton() {
  const { t } = useTranslation();
  const enabled = useCanUse()(getOwnMentorProfile);
  const { data } = useQuery({ ...queryOf(getOwnMentorProfile, {}), enabled });
  if (!enabled || !data) return null;
  return (
    <Button component={Link} to={paths.mentorProfile} variant="default">
      {t(data.profile ? 'mentorProfile.title' : 'mentorProfile.become')}
    </Button>
  );
}
