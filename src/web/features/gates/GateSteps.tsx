import { Anchor, Badge, Box, Group, Stack, Text } from '@mantine/core';
import {
  IconCircleArrowRight,
  IconCircleCheckFilled,
  IconCircleDashed,
  IconHourglass,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Card } from '#contract/content.ts';
import type { GateStatus, GateStep } from '#contract/gates.ts';
import { isEntryGate } from '#rules/gates.ts';
import { paths } from '#rules/paths.ts';
import { approverNames } from '#web/entities/approval/approver-names.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { useDates } from '#web/lib/format.ts';
import { StepAction } from './StepAction.tsx';
import classes from './GateSteps.module.css';

/** All that it takes to complete a card, in order, with who has each step. */
export function GateSteps({ card, status }: { card: Card; status: GateStatus }) {
  const { t } = useTranslation();
  const rowOf = (step: GateStep) => (
    <Row
      key={step.gate}
      state={step.state}
      title={t(`gates.names.${step.gate}`)}
      action={status.mayAct && <StepAction card={card} step={step} />}
    >
      <Explanation step={step} />
      {step.cards.length > 0 && <RequiredCards cards={step.cards} />}
    </Row>
  );

  return (
    <ol className={classes.steps}>
      {status.steps.filter(({ gate }) => isEntryGate(gate)).map(rowOf)}
      <Row state={status.content} title={card.title}>
        <Text size="sm" c="dimmed">
          {typeAndDuration(card)}
        </Text>
      </Row>
      {status.steps.filter(({ gate }) => !isEntryGate(gate)).map(rowOf)}
    </ol>
  );
}

const marks = {
  passed: IconCircleCheckFilled,
  due: IconCircleArrowRight,
  waiting: IconHourglass,
  ahead: IconCircleDashed,
};

interface RowProps {
  state: GateStep['state'];
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Row({ state, title, action, children }: RowProps) {
  const { t } = useTranslation();
  const Mark = marks[state];
  return (
    <li className={classes.step} aria-label={title}>
      <Mark
        size={24}
        stroke={1.6}
        className={state === 'due' ? `${classes.mark} directional` : classes.mark}
        data-state={state}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
        role="img"
        aria-label={t(`gates.states.${state}`)}
      />
      <Group flex={1} miw={0} align="flex-start" gap="xs">
        <Box flex="1 1 14rem" miw={0}>
          <Text fw={600} dir="auto">
            {title}
          </Text>
          {children}
        </Box>
        {action}
      </Group>
    </li>
  );
}

function Explanation({ step }: { step: GateStep }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { gate, request, passedAt, state } = step;
  const names = approverNames(step);

  let text: string = t(`gates.explanations.${gate}`, { names, count: step.cards.length });
  if (passedAt) text = t('gates.doneOn', { date: date(passedAt) });
  if (request)
    text = t(`gates.requests.${request.state}`, {
      names: request.decidedBy?.name ?? names,
      date: date(request.decidedAt ?? request.requestedAt),
    });
  return (
    <>
      {(state !== 'passed' || step.cards.length === 0) && (
        <Text size="sm" c={request?.state === 'declined' ? 'red' : 'dimmed'}>
          {text}
        </Text>
      )}
      {request?.comment && (
        <Text size="sm" mt={6} dir="auto" className="quoted">
          {request.comment}
        </Text>
      )}
    </>
  );
}

function RequiredCards({ cards }: Pick<GateStep, 'cards'>) {
  const { t } = useTranslation();
  return (
    <Stack component="ul" gap={4} m={0} mt={4} p={0}>
      {cards.map(({ card, isDone }, index) => (
        <Group component="li" key={card?.id ?? -index} gap="xs" style={{ rowGap: 0 }}>
          {card ? (
            <>
              <Anchor component={Link} to={paths.card(card)} size="sm" fw={550} dir="auto">
                {card.title}
              </Anchor>
              <Text size="xs" c="dimmed">
                {typeAndDuration(card)}
              </Text>
            </>
          ) : (
            <Text size="sm">{t('gates.closedCard')}</Text>
          )}
          {isDone && <Badge color="green">{t('learning.states.completed')}</Badge>}
        </Group>
      ))}
    </Stack>
  );
}
