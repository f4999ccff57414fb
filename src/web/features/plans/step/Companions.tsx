import { ActionIcon, Anchor, Badge, Box, Card, Group, Stack, Text, Title } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { PlanView } from '#contract/plans.ts';
import { careerAccess } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { planLimits } from '#rules/plans.ts';
import { StateBadge } from '#web/entities/application/StateBadge.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { AddRow } from '#web/ui/rows.tsx';
import { AddMentorDialog, AddProjectDialog } from '../dialogs/ChoiceDialogs.tsx';
import { mayEdit, useChange, type StepProps } from './step-props.ts';

function Aside({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack component="section" gap="xs" tabIndex={-1} data-focus-home>
      <Title order={2} size="h3">
        {title}
      </Title>
      <Card padding={0} className="divided">
        {children}
      </Card>
    </Stack>
  );
}

interface ListProps extends StepProps {
  list: 'mentors' | 'projects';
  rows: { id: number; name: string; content: ReactNode; standing: ReactNode }[];
}

const kinds = {
  mentors: { access: careerAccess.mentorship, AddDialog: AddMentorDialog },
  projects: { access: careerAccess.project, AddDialog: AddProjectDialog },
};

function CompanionList({ list, rows, ...props }: ListProps) {
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  const { change } = useChange(props.plan);
  const { access, AddDialog } = kinds[list];
  const isEditing = useCanUse()(access) && mayEdit(props);
  const roleId = props.step.role.id;
  if (!isEditing && rows.length === 0) return null;
  return (
    <Aside title={t(`plans.${list}.title`)}>
      {rows.map(({ id, name, content, standing }) => (
        <Group key={id} px="md" py="sm" wrap="nowrap" align="flex-start" gap="xs">
          <Stack gap={6} flex={1} miw={0} align="flex-start">
            {content}
            {standing}
          </Stack>
          {isEditing && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('common.remove', { name })}
              onClick={() => change({ type: 'removeCompanion', roleId, list, id })}
            >
              <IconX size={16} aria-hidden />
            </ActionIcon>
          )}
        </Group>
      ))}
      {isEditing && rows.length < planLimits.companions && (
        <AddRow
          label={t(`plans.${list}.add`)}
          hint={rows.length === 0 ? t(`plans.${list}.none`) : undefined}
          onAdd={() => setAdding(true)}
        />
      )}
      {isAdding && <AddDialog {...props} onClose={() => setAdding(false)} />}
    </Aside>
  );
}

const TextLink = ({ to, children }: { to: string; children: ReactNode }) => (
  <Anchor component={Link} to={to} size="xs">
    {children}
  </Anchor>
);

export function Mentors(props: StepProps) {
  const { t } = useTranslation();
  const rows = props.step.mentors.map(({ id, name, jobTitle, slug, state }) => ({
    id,
    name,
    content: <PersonLine name={name} detail={jobTitle} />,
    standing:
      state === 'listed' ? (
        slug && (
          <TextLink to={paths.mentor({ slug })}>
            {t(props.plan.isShared ? 'plans.mentors.see' : 'plans.mentors.ask', { name })}
          </TextLink>
        )
      ) : (
        <Badge color={state === 'active' ? 'green' : state === 'requested' ? 'blue' : 'gray'}>
          {t(`plans.mentors.states.${state}`)}
        </Badge>
      ),
  }));
  return <CompanionList {...props} list="mentors" rows={rows} />;
}

export function Projects(props: StepProps) {
  const { t } = useTranslation();
  const rows = props.step.projects.map((project) => ({
    id: project.id,
    name: project.title,
    content: (
      <Anchor component={Link} to={paths.opportunity(project)} size="sm" fw={600} dir="auto">
        {project.title}
      </Anchor>
    ),
    standing: project.applicationState ? (
      <StateBadge state={project.applicationState} />
    ) : (
      <Text size="xs" c="dimmed">
        {t(project.isOpen ? 'plans.projects.open' : 'plans.projects.closed')}
      </Text>
    ),
  }));
  return <CompanionList {...props} list="projects" rows={rows} />;
}

export function Checkins({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  const shares = plan.sharedActionPlans.flatMap(({ conversationId: id, ...share }) =>
    id ? { ...share, id } : [],
  );
  if (plan.isShared || shares.length === 0) return null;
  return (
    <Aside title={t('checkin.all')}>
      {shares.map(({ id, person: { name }, relation, isShared }) => (
        <Box key={id} px="md" py="sm" pos="relative">
          <PersonLine
            name={name}
            detail={t(isShared && relation ? `plans.share.${relation}` : 'checkin.ended')}
          >
            <Anchor component={Link} to={paths.checkin(id)} inherit>
              {t('checkin.title', { name })}
            </Anchor>
          </PersonLine>
        </Box>
      ))}
    </Aside>
  );
}
