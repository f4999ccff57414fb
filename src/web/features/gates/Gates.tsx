import { Alert, Anchor, Card, Stack } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card as CardData } from '#contract/content.ts';
import type { GateStatus } from '#contract/gates.ts';
import { isEntryGate } from '#rules/gates.ts';
import { approverNames } from '#web/entities/approval/approver-names.ts';
import { GateEvidence } from '#web/entities/card/GateEvidence.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { GateSteps } from './GateSteps.tsx';
import { useGates } from './use-gates.ts';

interface Props {
  card: CardData;
  /** What is shown of the card while a gate before it is pending. Without it, the card itself is. */
  description?: ReactNode;
  children?: ReactNode;
}

/** A card among its gates. They come first while they keep it closed, and otherwise follow it. */
export default function Gates({ card, description, children }: Props) {
  const { t } = useTranslation();
  return (
    <Loaded query={useGates(card.id)}>
      {(status) => {
        const isClosed = status.steps.some(
          ({ gate, state }) => isEntryGate(gate) && state !== 'passed',
        );
        const steps = status.steps.length > 0 && (
          <Card
            id="steps"
            tabIndex={-1}
            p={{ base: 'md', sm: 'xl' }}
            style={{ scrollMarginTop: 80 }}
          >
            <Section title={t(`gates.titles.${status.content}`)}>
              <GateSteps card={card} status={status} />
            </Section>
          </Card>
        );
        return (
          <Stack gap="lg">
            {isClosed && description}
            {isClosed && steps}
            {!isClosed && status.transcriptData.contentStatus === 'PENDING' && (
              <Held steps={status.steps} />
            )}
            {!(isClosed && description) && children}
            {!isClosed && steps}
            {status.evidence.length > 0 && (
              <Card p={{ base: 'md', sm: 'xl' }}>
                <Section title={t('gates.titles.completed')}>
                  <GateEvidence evidence={status.evidence} />
                </Section>
              </Card>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function Held({ steps }: Pick<GateStatus, 'steps'>) {
  const { t } = useTranslation();
  const count = steps.filter(({ state }) => state === 'due').length;
  const waiting = steps.find(({ state }) => state === 'waiting');
  return (
    <Alert color="orange" icon={<IconHourglass aria-hidden />}>
      {count === 0 && waiting
        ? t('gates.heldBy', { names: approverNames(waiting) })
        : t('gates.held', { count })}{' '}
      <Anchor
        component="button"
        inherit
        underline="always"
        c="inherit"
        onClick={() => document.getElementById('steps')?.focus()}
      >
        {t('gates.showSteps')}
      </Anchor>
    </Alert>
  );
}
