import { Badge, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'react-router';
import { findProjects, findVacancies } from '#contract/career.ts';
import { getJobRole } from '#contract/job-roles.ts';
import { planners } from '#contract/plans.ts';
import { updateJobRole } from '#contract/taxonomy-editing.ts';
import { searchPath } from '#rules/career-search.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { OwnMatch } from '#web/entities/match/OwnMatch.tsx';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { RoutesLink } from '#web/entities/opportunity/RoutesLink.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useHasFeature } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ShareAspiration } from './Aspirations.tsx';
import { RoleLearning } from './RoleLearning.tsx';
import { OpportunityGrid } from './tiles.tsx';

export default function RolePage() {
  const { t } = useTranslation();
  const id = Number(useParams().id);
  const showsSkills = useLocation().pathname.endsWith('/skills');
  const mayEdit = useCanUse()(updateJobRole);
  const hasPlans = useCanUse()(planners);
  const hasRoutes = useHasFeature()('careerPaths');
  const role = useQuery(queryOf(getJobRole, { id }));
  return (
    <Loaded query={role} isPage>
      {({ title, description, family, jobLevel, careerTrack, source, isCurrentRole }) => (
        <Page
          title={title}
          description={
            <>
              <Group gap={6} my="xs">
                {isCurrentRole && <Badge>{t('career.currentRole')}</Badge>}
                {[family, jobLevel?.name, careerTrack?.name].filter(Boolean).map((fact, index) => (
                  <Badge key={index} color="gray" maw="100%">
                    {fact}
                  </Badge>
                ))}
              </Group>
              <div dir="auto">{description}</div>
            </>
          }
          back={{ to: paths.roles, label: t('career.types.job_role') }}
          actions={
            <>
              <MarkButtons type="job_role" id={id} title={title} />

              {hasPlans && (
                <Button
                  component={Link}
                  to={paths.plan(id)}
                  variant={hasRoutes && !isCurrentRole ? 'default' : 'filled'}
                >
                  {t(isCurrentRole ? 'plans.growInRole' : 'plans.makePlan')}
                </Button>
              )}
              {!isCurrentRole && <RoutesLink roleId={id} />}
            </>
          }
        >
          <Group justify="space-between">
            <LinkTabs
              label={title}
              tabs={[
                { to: paths.role(id), label: t('career.overview') },
                { to: paths.role(id, 'skills'), label: t('career.skillBySkill') },
              ]}
            />
            <Group gap="xs">
              <ShareAspiration roleId={id} title={title} />
              {mayEdit && (
                <>
                  <Button
                    component={Link}
                    to={paths.newRole(id)}
                    variant="subtle"
                    size="compact-sm"
                  >
                    {t('career.copyRole')}
                  </Button>
                  <Button
                    component={Link}
                    to={paths.role(id, 'edit')}
                    variant="subtle"
                    size="compact-sm"
                  >
                    {t('career.editRole')}
                  </Button>
                </>
              )}
            </Group>
          </Group>
          <OwnMatch type="job_role" id={id} isBrief={!showsSkills} />
          {!showsSkills && (
            <>
              <Related kind="job_vacancy" roleId={id} />
              <Related kind="project" roleId={id} />
              <RoleLearning roleId={id} isOnItsPage />
            </>
          )}
          <TaxonomyCredit sources={[source]} />
        </Page>
      )}
    </Loaded>
  );
}

function Related({ kind, roleId }: { kind: OpportunityKind; roleId: number }) {
  const { t } = useTranslation();
  const endpoint = kind === 'project' ? findProjects : findVacancies;
  const filter = { roleIds: String(roleId) };
  const { data } = useQuery({
    ...queryOf(endpoint, { ...filter, pageSize: 3 }),
    enabled: useCanUse()(endpoint),
  });
  if (!data?.total) return null;
  return (
    <Section
      title={t(`career.related.${kind}`)}
      more={{ to: searchPath(kind, filter), label: t(`career.all.${kind}`) }}
    >
      <OpportunityGrid items={data.items} />
    </Section>
  );
}
