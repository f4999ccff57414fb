import { Badge, Button, Group } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router';
import { getSharedCareer } from '#contract/career.ts';
import { getTeamMember, getTeamSummary } from '#contract/dashboard.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { AssignButton } from '#web/entities/assignment/AssignButton.tsx';
import { useStartActing } from '#web/entities/person/use-start-acting.ts';
import { SharedCareer } from '#web/features/career/SharedCareer.tsx';
import {
  MemberAssignments,
  MemberCertificates,
  MemberLearning,
} from '#web/features/dashboard/member-lists.tsx';
import { PlanGrid } from '#web/features/plans/parts.tsx';
import { usePlansOf } from '#web/features/plans/PlanSections.tsx';
import { Transcript } from '#web/features/records/Transcript.tsx';
import { GrantedReliefs } from '#web/features/reliefs/GrantedReliefs.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function TeamMemberPage() {
  const query = useQuery(queryOf(getTeamMember, { personId: Number(useParams().personId) }));
  return (
    <Loaded query={query} isPage>
      {(person) => <Member person={person} />}
    </Loaded>
  );
}

function MemberCareer(member: { personId: number; name: string }) {
  const { t } = useTranslation();
  const plans = usePlansOf(member.personId);
  return (
    <>
      {plans.length > 0 && (
        <Section title={t('plans.sharedSection')}>
          <PlanGrid plans={plans} />
        </Section>
      )}
      <SharedCareer {...member} isQuiet={plans.length > 0} />
    </>
  );
}

function Member({ person }: { person: OutputOf<typeof getTeamMember> }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  const isManager = canUse(getTeamSummary);
  const startActing = useStartActing();
  const { id: personId, name, jobTitle, manager, actions } = person;

  const base = paths.teamMember(personId);
  const tabs = [
    {
      to: base,
      label: t('nav.assignments'),
      content: (
        <>
          <MemberAssignments personId={personId} />
          <GrantedReliefs personId={personId} />
        </>
      ),
    },
    {
      to: `${base}/in-progress`,
      label: t('learning.states.in_progress'),
      content: <MemberLearning personId={personId} />,
    },
  ];
  if (actions.includes('readRecord'))
    tabs.push(
      {
        to: `${base}/transcript`,
        label: t('records.transcript'),
        content: <Transcript personId={personId} />,
      },
      {
        to: `${base}/certificates`,
        label: t('nav.certificates'),
        content: <MemberCertificates personId={personId} />,
      },
    );
  if (manager?.id === user.id && canUse(getSharedCareer))
    tabs.push({
      to: `${base}/career`,
      label: t('nav.roles'),
      content: <MemberCareer personId={personId} name={name} />,
    });
  const facts = [jobTitle, manager && t('dashboard.member.reportsTo', { name: manager.name })];

  return (
    <Page
      title={name}
      back={isManager ? { to: paths.dashboard, label: t('nav.team') } : undefined}
      description={
        <Group gap="xs">
          {joinFacts(facts)}
          {person.isOnLeave && <Badge color="gray">{t('dashboard.onLeave')}</Badge>}
        </Group>
      }
      actions={
        <>
          {actions.includes('proxy') && (
            <Button
              variant="default"
              leftSection={<IconEye size={16} aria-hidden />}
              loading={startActing.isPending}
              onClick={() => startActing.mutate({ personId, type: 'user_dashboard' })}
            >
              {t('dashboard.member.view')}
            </Button>
          )}
          <AssignButton people={[{ id: personId, name }]} />
        </>
      }
    >
      <LinkTabs label={t('dashboard.member.sections', { name })} tabs={tabs} />
      {tabs.find(({ to }) => to === pathname)?.content ?? <Navigate to={base} replace />}
    </Page>
  );
}
