import { ActionIcon, Badge, Box, Button, Group, Stack, Text } from '@mantine/core';
import {
  IconArrowsSort,
  IconCheck,
  IconInfoCircle,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlannedSkill, PlanPhase } from '#contract/plans.ts';
import { isClosed } from '#rules/plans.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { AddContentDialog } from '../dialogs/AddContentDialog.tsx';
import { MoveSkillDialog } from '../dialogs/AddSkillDialog.tsx';
import { ContentRow } from './ContentRow.tsx';
import { mayEdit, mayRecommend, useChange, type StepProps } from './step-props.ts';

export function SkillRow(all: StepProps & { phase: PlanPhase; planned: PlannedSkill }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { phase, planned, ...props } = all;
  const { plan, step } = props;
  const { skill, level, heldLevel, state, coverage } = planned;
  const [dialog, setDialog] = useState<'content' | 'move' | 'remove'>();
  const close = () => setDialog(undefined);
  const { change, isPending } = useChange(plan, close);
  const { name } = skill;
  const isOpen = state === 'open';
  const mayChange = mayEdit(props) && state !== 'done' && phase.status !== 'COMPLETED';
  const contents = planned.contents.filter(({ status }) =>
    isOpen ? status !== 'REMOVED' || plan.isShared : status === 'COMPLETED',
  );
  const quiet = { variant: 'subtle', color: 'gray' };

  return (
    <Stack component="article" aria-label={name} gap="xs" p="md">
      <Group justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
        <Box miw={0}>
          <SkillLink skill={skill} />
          <Group gap="2px 0.625rem" mt={2}>
            <LevelBars held={heldLevel} needed={isOpen ? level : 0} />
            <Text size="xs" c="dimmed">
              {isOpen && heldLevel > 0
                ? t('plans.skill.fromTo', { from: nameOf(heldLevel), to: nameOf(level) })
                : t('plans.skill.aim', { to: nameOf(level) })}
            </Text>
          </Group>
        </Box>
        <Group gap={2} wrap="nowrap" flex="none">
          {state === 'done' && (
            <Badge color="green" leftSection={<IconCheck size={12} aria-hidden />}>
              {t('plans.skill.done')}
            </Badge>
          )}
          {state === 'dropped' && <Badge color="gray">{t('plans.skill.dropped')}</Badge>}
          {mayChange && isOpen && (
            <ActionIcon
              {...quiet}
              aria-label={t('plans.moveSkill.title', { name })}
              onClick={() => setDialog('move')}
            >
              <IconArrowsSort size={16} aria-hidden />
            </ActionIcon>
          )}
          {mayChange && (
            <ActionIcon
              {...quiet}
              aria-label={t('common.remove', { name })}
              onClick={() => setDialog('remove')}
            >
              <IconTrash size={16} aria-hidden />
            </ActionIcon>
          )}
        </Group>
      </Group>
      {contents.map((content) => (
        <ContentRow key={content.cardId} {...props} skillId={skill.id} content={content} />
      ))}
      {coverage && coverage !== 'planned' && !isClosed(plan) && (
        <Group gap={6} wrap="nowrap" align="flex-start" c="dimmed">
          <IconInfoCircle size={16} style={{ flex: 'none', marginBlockStart: 2 }} aria-hidden />
          <Text size="sm">{t(`plans.coverage.${coverage}`)}</Text>
        </Group>
      )}
      {isOpen && (mayEdit(props) || mayRecommend(props)) && (
        <Button
          variant="subtle"
          size="compact-xs"
          me="auto"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => setDialog('content')}
        >
          {t(plan.isShared ? 'plans.addContent.suggest' : 'plans.addContent.button')}
        </Button>
      )}
      {dialog === 'content' && <AddContentDialog {...props} planned={planned} onClose={close} />}
      {dialog === 'move' && (
        <MoveSkillDialog {...props} planned={planned} from={phase.phase} onClose={close} />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('plans.removeSkill.title')}
          text={t(
            isOpen && step.missingSkills.some((gap) => gap.skill.id === skill.id)
              ? 'plans.removeSkill.neededText'
              : 'plans.removeSkill.text',
            { name },
          )}
          confirmLabel={t('plans.removeSkill.button')}
          isPending={isPending}
          onConfirm={() => change({ type: 'removeSkill', roleId: step.role.id, skillId: skill.id })}
          onClose={close}
        />
      )}
    </Stack>
  );
}
