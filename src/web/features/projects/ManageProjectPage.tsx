import { Alert, Anchor, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Application } from '#contract/applications.ts';
import type { Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { Applicants } from '#web/entities/application/Applicants.tsx';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { periodOf } from '#web/entities/opportunity/wording.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { Page } from '#web/ui/Page.tsx';
import { CloseOutDialog } from './CloseOutDialog.tsx';
import { placesOf, WithProject } from './parts.tsx';
import { ProjectActions } from './ProjectActions.tsx';

export default function ManageProjectPage() {
  return <WithProject toManage>{(project) => <Manage project={project} />}</WithProject>;
}

function Manage({ project }: { project: Project }) {
  const { t } = useTranslation();
  const [finishing, setFinishing] = useState<Application>();
  const { phase } = project;
  return (
    <Page
      title={project.title}
      tabTitle={t('projects.manageTitle', { title: project.title })}
      back={{ to: paths.ownedProjects, label: t('projects.mine') }}
      description={
        <Group gap="sm" fz="sm" style={{ rowGap: 4 }}>
          <PhaseBadge phase={phase} />
          {joinFacts([placesOf(project), periodOf(project)])}
          <Anchor component={Link} to={paths.opportunity(project)} size="sm">
            {t('projects.view')}
          </Anchor>
        </Group>
      }
      actions={<ProjectActions project={project} />}
    >
      {(phase === 'draft' || phase === 'expired' || phase === 'closed') && (
        <Alert color="blue" role="note">
          {t(`projects.phaseTexts.${phase}`)}
        </Alert>
      )}
      {phase !== 'draft' && <Applicants opportunityId={project.id} onComplete={setFinishing} />}
      {finishing && (
        <CloseOutDialog
          project={project}
          application={finishing}
          onClose={() => setFinishing(undefined)}
        />
      )}
    </Page>
  );
}
