import { Anchor, Badge, Text } from '@mantine/core';
import { IconPuzzle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { listAllProjects, listOwnedProjects } from '#contract/projects.ts';
import { opportunityStatuses } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { periodOf } from '#web/entities/opportunity/wording.ts';
import { formatList } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { MyProjects } from './MyProjects.tsx';
import { placesOf } from './parts.tsx';

export function ManagedProjects({
  endpoint,
}: {
  endpoint: typeof listOwnedProjects | typeof listAllProjects;
}) {
  const { t } = useTranslation();
  const list = useList(endpoint, {});
  const options = [
    ['', t('applications.anyStatus')] as const,
    ...opportunityStatuses.map((status) => [status, t(`projects.statuses.${status}`)] as const),
  ];
  return (
    <MyProjects>
      <List
        list={list}
        search={t('projects.search')}
        choices={[{ name: 'status', label: t('applications.status'), options }]}
        empty={{
          icon: IconPuzzle,
          title: t('projects.noneOwned'),
          text: t('projects.noneOwnedText'),
        }}
      >
        {(items) => (
          <DataTable
            rows={items}
            columns={[
              {
                label: t('projects.one'),
                cell: (project) => (
                  <div>
                    <Anchor component={Link} to={paths.applicants(project)} fw={600} size="sm">
                      <bdi>{project.title}</bdi>
                    </Anchor>
                    <Text size="xs" c="dimmed">
                      {formatList(project.owners) || t('projects.noOwner')}
                    </Text>
                  </div>
                ),
              },
              { label: t('applications.status'), cell: (project) => <PhaseBadge {...project} /> },
              { label: t('projects.dates'), cell: periodOf },
              { label: t('projects.places'), cell: placesOf },
              {
                label: t('applications.applicants'),
                cell: ({ waiting }) =>
                  waiting > 0 && (
                    <Badge color="orange">{t('projects.toAnswer', { count: waiting })}</Badge>
                  ),
              },
            ]}
          />
        )}
      </List>
    </MyProjects>
  );
}
