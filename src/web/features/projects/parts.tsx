import { Button } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { OpportunitySummary } from '#contract/opportunities.ts';
import { getProject, type Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';

export const placesOf = ({ placesTaken, maxPositions }: OpportunitySummary) =>
  maxPositions === null
    ? t('projects.joined', { count: placesTaken })
    : t('projects.taken', { taken: placesTaken, count: maxPositions });

interface Props {
  /** Otherwise it is the one that the address names. */
  id?: string;
  /** The page is for those who manage it. */
  toManage?: boolean;
  children: (project: Project) => ReactNode;
}

export function WithProject({ id, toManage, children }: Props) {
  const { slug = '' } = useParams();
  const query = useQuery(queryOf(getProject, { id: id ?? slug }));
  return (
    <Loaded query={query} isPage>
      {(project) =>
        toManage && !project.mayManage ? <OwnersOnly project={project} /> : children(project)
      }
    </Loaded>
  );
}

const OwnersOnly = ({ project }: { project: Project }) => (
  <Page title={t('shell.notAvailable')} isNarrow>
    <Empty
      icon={IconEyeOff}
      title={t('projects.ownersOnly')}
      action={
        <Button component={Link} to={paths.opportunity(project)} mt="xs">
          {t('projects.view')}
        </Button>
      }
    />
  </Page>
);
