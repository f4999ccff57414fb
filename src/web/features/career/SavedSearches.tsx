import { Anchor, CloseButton, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  listSavedSearches,
  removeSavedSearch,
  updateSavedSearch,
  type SavedSearch,
} from '#contract/career.ts';
import { searchPath } from '#rules/career-search.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';

export function SavedSearches() {
  const { t } = useTranslation();
  const searches = useQuery(queryOf(listSavedSearches, {})).data?.items ?? [];
  const remove = useAction(removeSavedSearch);
  if (searches.length === 0) return null;
  return (
    <Section title={t('savedSearches.title')}>
      <DataTable
        rows={searches}
        columns={[
          {
            label: t('savedSearches.name'),
            cell: ({ type, name, filters }) => (
              <Anchor component={Link} to={searchPath(type, filters)} size="sm" fw={600}>
                <bdi>{name}</bdi>
              </Anchor>
            ),
          },
          { label: t('savedSearches.among'), cell: ({ type }) => t(`career.types.${type}`) },
          {
            label: t('savedSearches.notifies'),
            cell: (search) => search.type !== 'job_role' && <Notifying search={search} />,
          },
          {
            label: t('list.actions'),
            isLabelHidden: true,
            width: 56,
            cell: ({ id, name }) => (
              <CloseButton
                aria-label={t('common.remove', { name })}
                onClick={() => remove.mutate({ id })}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}

function Notifying({ search: { id, name, notifies } }: { search: SavedSearch }) {
  const { t } = useTranslation();
  const update = useAction(updateSavedSearch);
  return (
    <Switch
      aria-label={t('savedSearches.notifiesOf', { name })}
      checked={update.isPending ? update.variables.notifies : notifies}
      onChange={(event) => update.mutate({ id, notifies: event.currentTarget.checked })}
    />
  );
}
