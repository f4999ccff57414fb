import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { OwnMatch } from '#web/entities/match/OwnMatch.tsx';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { OpportunityOverview } from '#web/entities/opportunity/OpportunityOverview.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { WithProject } from './parts.tsx';

export default function ProjectPage() {
  return <WithProject>{(project) => <Details project={project} />}</WithProject>;
}

function Details({ project }: { project: Project }) {
  const { t } = useTranslation();
  const { id, title, phase, skills, mayManage } = project;
  const isListed = phase !== 'draft';
  return (
    <Page
      title={title}
      description={phase !== 'open' && <PhaseBadge phase={phase} />}
      back={{ to: paths.projects, label: t('projects.find') }}
      actions={
        <>
          {isListed && <MarkButtons type="project" id={id} title={title} />}
          {mayManage && (
            <Button component={Link} to={paths.applicants(project)}>
              {t('projects.manage')}
            </Button>
          )}
        </>
      }
    >
      <OpportunityOverview opportunity={project} />
      <Section title={t('projects.yourMatch')}>
        <OwnMatch type="project" id={id} isListed={isListed} />
      </Section>
      <TaxonomyCredit sources={skills.map(({ source }) => source)} />
    </Page>
  );
}
