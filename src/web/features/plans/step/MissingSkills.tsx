import { Badge, Button, Card, Group, Stack, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { draftPlan, type PlanView } from '#contract/plans.ts';
import { isClosed } from '#rules/plans.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { mayEdit, type StepProps } from './step-props.ts';

export function DraftButton({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  const draft = useAction(draftPlan, ({ isChanged }) =>
    confirmDone(t(isChanged ? 'plans.draft.done' : 'plans.draft.nothing')),
  );
  return (
    <Button
      variant="light"
      size="xs"
      loading={draft.isPending}
      leftSection={<IconSparkles size={14} aria-hidden />}
      onClick={() => draft.mutate({ id: plan.id })}
    >
      {t('plans.draft.button')}
    </Button>
  );
}

/** What the role needs, and the step does not yet hold. */
export function MissingSkills(props: StepProps) {
  const { t } = useTranslation();
  const outside = props.step.missingSkills.filter(({ isAlreadyInStep }) => !isAlreadyInStep);
  const groups = [
    ['unplanned', outside.filter(({ isPlannedEarlier }) => !isPlannedEarlier)],
    ['earlier', outside.filter(({ isPlannedEarlier }) => isPlannedEarlier)],
  ] as const;
  if (isClosed(props.plan)) return null;
  return groups.map(
    ([name, gaps]) =>
      gaps.length > 0 && (
        <Card key={name} padding="md">
          <Stack gap="xs">
            <div>
              <Text fw={650} size="sm">
                {t(`plans.missing.${name}`, { count: gaps.length })}
              </Text>
              {name === 'unplanned' && mayEdit(props) && (
                <Text size="sm" c="dimmed">
                  {t('plans.missing.text')}
                </Text>
              )}
            </div>
            <Group component="ul" gap={6} m={0} p={0}>
              {gaps.map(({ skill }) => (
                <Badge
                  key={skill.id}
                  component="li"
                  color={name === 'unplanned' ? 'orange' : 'gray'}
                  maw="100%"
                  dir="auto"
                >
                  {skill.name}
                </Badge>
              ))}
            </Group>
          </Stack>
        </Card>
      ),
  );
}
