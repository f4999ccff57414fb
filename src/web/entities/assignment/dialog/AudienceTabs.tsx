import { Checkbox, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { listAssignablePeople } from '#contract/assignments.ts';
import { listGroups } from '#contract/groups.ts';
import { listSharePeople } from '#contract/sharing.ts';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useMayAssign } from '../use-may-assign.ts';
import type { Action, Fields } from './draft.ts';
import { TickList } from './TickList.tsx';

interface Props {
  action: Action;
  fields: Fields;
}

type Person = { id: number; name: string; jobTitle: string | null; email?: string | null };

export function PeopleTab({
  action,
  fields,
  reports,
  isAllTaken,
}: Props & { reports?: 'line' | 'secondary'; isAllTaken?: boolean }) {
  const { t } = useTranslation();
  return (
    <TickList<Person>
      name={`${action} ${reports ?? 'people'}`}
      label={t('assigning.searchPeople')}
      search={(input) =>
        action === 'assign'
          ? call(listAssignablePeople, { ...input, reports })
          : call(listSharePeople, { ...input, reports })
      }
      detail={({ jobTitle, email }) => joinFacts([jobTitle, email])}
      chosen={fields.values.people}
      isAllTaken={isAllTaken}
      onChange={(people) => fields.setValues({ people })}
    />
  );
}

export function GroupsTab({ action, fields }: Props) {
  const { t } = useTranslation();
  const { administers } = useMayAssign();
  const role = action === 'share' ? 'sharer' : administers ? undefined : 'owner';
  return (
    <TickList
      name={`${action} groups`}
      label={t('groups.search')}
      emptyText={action === 'share' ? t('sharing.groupsText') : t('assigning.noGroups')}
      search={(input) => call(listGroups, { ...input, role, sort: 'name' })}
      detail={({ access, membersCount }) =>
        t('groups.accessAndSize', { access: t(`groups.accesses.${access}`), count: membersCount })
      }
      chosen={fields.values.groups}
      onChange={(groups) => fields.setValues({ groups })}
    />
  );
}

export function LineTab(props: Props) {
  const { t } = useTranslation();
  const { isSecondaryManager } = useSignedIn().user;
  const { values, setValues } = props.fields;
  return (
    <Stack gap="sm">
      <Checkbox
        label={t('assigning.takeLine')}
        checked={values.line !== 'none'}
        onChange={(event) => setValues({ line: event.currentTarget.checked ? 'line' : 'none' })}
      />
      <Checkbox
        ms="xl"
        label={t('assigning.takeAll')}
        description={isSecondaryManager && t('assigning.takeAllText')}
        checked={values.line === 'all'}
        onChange={(event) => setValues({ line: event.currentTarget.checked ? 'all' : 'line' })}
      />
      <PeopleTab {...props} reports="line" isAllTaken={values.line !== 'none'} />
    </Stack>
  );
}

export function SecondaryTab(props: Props) {
  const { t } = useTranslation();
  const { values, setValues } = props.fields;
  const isAllTaken = values.hasSecondary || values.line === 'all';
  return (
    <Stack gap="sm">
      <Checkbox
        label={t('assigning.takeSecondary')}
        description={t('assigning.takeSecondaryText')}
        checked={isAllTaken}
        disabled={values.line === 'all'}
        onChange={(event) => setValues({ hasSecondary: event.currentTarget.checked })}
      />
      <PeopleTab {...props} reports="secondary" isAllTaken={isAllTaken} />
    </Stack>
  );
}
