import { Group, NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getDirectorySetup, listDirectoryOptions } from '#contract/people.ts';
import { queryOf } from '#web/lib/queries.ts';
import { OptionSelect } from './OptionSelect.tsx';
import { roleLabel } from './roles/role-texts.ts';

interface Props {
  /** From `useList`. */
  list: { values: Record<string, unknown>; set: (changes: Record<string, string | null>) => void };
}

const flex = '1 1 9rem';

export function PeopleFilters({ list }: Props) {
  const { t } = useTranslation();
  const roles = useQuery(queryOf(getDirectorySetup, {})).data?.roles ?? [];
  return (
    <Group gap="sm">
      <Filter list={list} kind="unit" />
      <Filter list={list} kind="location" />
      <NativeSelect
        aria-label={t('accessRoles.role')}
        flex={flex}
        data={[
          { value: '', label: t('people.anyRole') },
          ...roles.map((role) => ({ value: role.key, label: roleLabel(role) })),
        ]}
        value={typeof list.values.role === 'string' ? list.values.role : ''}
        onChange={(event) => list.set({ role: event.currentTarget.value })}
      />
    </Group>
  );
}

function Filter({ list, kind }: Props & { kind: 'unit' | 'location' }) {
  const { t } = useTranslation();
  const name = `${kind}Id`;
  const id = Number(list.values[name] ?? 0);
  const chosen = useQuery({ ...queryOf(listDirectoryOptions, { kind, id }), enabled: id > 0 });
  return (
    <OptionSelect
      kind={kind}
      aria-label={t(`people.facts.${kind}`)}
      placeholder={t(`people.any.${kind}`)}
      flex={flex}
      value={chosen.data?.items[0]}
      onChange={(option) => list.set({ [name]: option && String(option.id) })}
    />
  );
}
