import { Button, Card, Group, Text } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/job-roles.ts';
import { listPlans, listSharedPlans, type PlanSummary } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useHasFeature, useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { PlanGrid } from './parts.tsx';

export default function PlansPage() {
  const { t } = useTranslation();
  const { jobRoleId } = useSignedIn().user;
  const own = useQuery(queryOf(listPlans, {}));
  const shared = useList(listSharedPlans, {});
  return (
    <CareerPage
      description={t('plans.text')}
      actions={
        <>
          {jobRoleId && (
            <Button component={Link} to={paths.plan(jobRoleId)} variant="default">
              {t('plans.growInRole')}
            </Button>
          )}
          <Button component={Link} to={paths.roles}>
            {t('plans.chooseRole')}
          </Button>
        </>
      }
    >
      <Loaded query={own}>
        {({ items }) => (
          <>
            <Section title={t('plans.own')}>
              {items.length > 0 ? (
                <PlanGrid plans={items} />
              ) : (
                <Empty icon={IconRoute} title={t('plans.none')} text={t('plans.noneText')} />
              )}
            </Section>
            <Unplanned plans={items} />
          </>
        )}
      </Loaded>
      {Boolean(shared.query.data?.total) && (
        <Section title={t('plans.sharedWithYou')}>
          <List list={shared} empty={{ icon: IconRoute, title: t('plans.none') }}>
            {(plans) => <PlanGrid plans={plans} showsOwner />}
          </List>
        </Section>
      )}
    </CareerPage>
  );
}

/** Aspirations that have no plan yet. */
function Unplanned({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  const hasRoutes = useHasFeature()('careerPaths');
  const roles = useQuery(queryOf(listJobRoles, { bucket: 'aspired' })).data?.items.filter(
    ({ id, isCurrentRole }) => !isCurrentRole && !plans.some(({ role }) => role.id === id),
  );
  if (!roles?.length) return null;
  return (
    <Section title={t('plans.unplanned')}>
      <Card padding={0} className="divided">
        {roles.map(({ id, title }) => (
          <Group key={id} px="md" py="sm" justify="space-between">
            <Text fw={600} size="sm" dir="auto">
              {title}
            </Text>
            <Button
              component={Link}
              to={hasRoutes ? paths.careerPath(id) : paths.plan(id)}
              variant="light"
              size="xs"
              aria-label={t('plans.planFor', { role: title })}
            >
              {t('plans.makePlan')}
            </Button>
          </Group>
        ))}
      </Card>
    </Section>
  );
}
