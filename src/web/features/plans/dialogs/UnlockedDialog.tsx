import { Badge, Button, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconLockOpen } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { acknowledgePlan, type PlanView } from '#contract/plans.ts';
import { currentStep } from '#rules/plans.ts';
import { useAction } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

/** Tells the owner, once, of a step or a phase that has unlocked since they last looked. */
export function UnlockedDialog({ plan, onShow }: { plan: PlanView; onShow: () => void }) {
  const { t } = useTranslation();
  const acknowledge = useAction(acknowledgePlan);
  // It closes at once, and stays closed if the server cannot be told.
  const [seen, setSeen] = useState('');
  const step = currentStep(plan.steps);
  const phase = step?.phases.find(({ status }) => status === 'IN_PROGRESS');
  const news = `${step?.role.id} ${phase?.phase}`;
  if (!step || !(step.isNew || phase?.isNew) || seen === news) return null;

  function close() {
    setSeen(news);
    acknowledge.mutate({ id: plan.id });
    onShow();
  }
  const kind = step.isNew ? 'step' : 'phase';
  const open = phase?.skills.filter(({ state }) => state === 'open') ?? [];
  return (
    <Dialog title={t(`plans.unlocked.${kind}`)} onClose={close}>
      <Stack align="center" ta="center" gap="sm">
        <ThemeIcon size={56} radius="xl" variant="light">
          <IconLockOpen size={28} aria-hidden />
        </ThemeIcon>
        <Text>
          {t(`plans.unlocked.${kind}Text`, {
            role: step.role.title,
            number: step.phases.findIndex((one) => one === phase) + 1,
          })}
        </Text>
        {step.match && (
          <Text size="sm" c="dimmed">
            {t('plans.unlocked.match', { role: step.role.title, score: step.match.now.score })}
          </Text>
        )}
        <Group gap={6} justify="center">
          {open.map(({ skill }) => (
            <Badge key={skill.id} color="gray" maw="100%" dir="auto">
              {skill.name}
            </Badge>
          ))}
        </Group>
        <Button mt="xs" data-autofocus onClick={close}>
          {t('common.continue')}
        </Button>
      </Stack>
    </Dialog>
  );
}
