import { Badge, Box, Card, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import type { PlanSummary } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import type { PlanState } from '#rules/plans.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';

const colours: Record<PlanState, string> = {
  DRAFT: 'orange',
  IN_PROGRESS: 'blue',
  COMPLETED: 'green',
  FINISHED: 'gray',
  NO_SKILL_GAPS: 'green',
  LOCKED: 'gray',
};

export const PlanBadge = ({ status }: { status: PlanState }) => (
  <Badge color={colours[status]} flex="none">
    {t(`plans.states.${status}`)}
  </Badge>
);

export const planTitle = ({ kind, role }: Pick<PlanSummary, 'kind' | 'role'>) =>
  t(`plans.titles.${kind}`, { role: role.title });

export const planPath = ({ id, role }: PlanSummary) => paths.plan(role.id, id);

function SkillProgress({ done, total }: { done: number; total: number }) {
  const label = t('plans.skillsReached', { done, count: total });
  return (
    <Stack gap={4}>
      <Progress size="sm" value={total > 0 ? (100 * done) / total : 0} aria-label={label} />
      <Text size="xs" c="dimmed" aria-hidden>
        {label}
      </Text>
    </Stack>
  );
}

export function PlanGrid({ plans, showsOwner }: { plans: PlanSummary[]; showsOwner?: boolean }) {
  return (
    <SimpleGrid minColWidth={280} autoFlow="auto-fill">
      {plans.map((plan) => (
        <Card key={plan.id} component="article" padding="md">
          <Stack gap="sm" flex={1}>
            {showsOwner && <PersonLine name={plan.owner.name} detail={plan.owner.jobTitle} />}
            <Group justify="space-between" align="flex-start" wrap="nowrap">
              <Text fw={650} lh={1.35} miw={0}>
                <Link to={planPath(plan)} className="stretched">
                  {planTitle(plan)}
                </Link>
              </Text>
              <PlanBadge status={plan.status} />
            </Group>
            <Box mt="auto">
              {plan.status === 'DRAFT' ? (
                <Text size="xs" c="dimmed">
                  {t('plans.skillsPlanned', { count: plan.skillCount })}
                </Text>
              ) : (
                <SkillProgress done={plan.doneCount} total={plan.skillCount} />
              )}
            </Box>
          </Stack>
        </Card>
      ))}
    </SimpleGrid>
  );
}
