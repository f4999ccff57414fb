import { Badge, Button, Group, Text } from '@mantine/core';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Approval } from '#contract/approvals.ts';
import { paths } from '#rules/paths.ts';
import { approverNames } from '#web/entities/approval/approver-names.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { formatDay, formatNumber, useDates } from '#web/lib/format.ts';
import { RequestSummary } from './RequestSummary.tsx';

interface Props {
  approval: Approval;
  showsApprovers: boolean;
  onDecide: (decision: 'approved' | 'declined') => void;
  /** Its tick box. */
  children: ReactNode;
}

const colours = {
  enrolmentApproval: 'blue',
  completionApproval: 'grape',
  extension: 'orange',
  exemption: 'orange',
};

/** What an extension or an exemption asks for. */
function termsOf({ gate, dueDate, untilDay }: Approval) {
  if (!untilDay) return gate === 'exemption' && t('approvals.noEnd');
  return dueDate
    ? t('approvals.fromTo', { from: formatDay(dueDate), to: formatDay(untilDay) })
    : t('approvals.until', { date: formatDay(untilDay) });
}

export function ApprovalRow({ approval, showsApprovers, onDecide, children }: Props) {
  const { date } = useDates();
  const { gate, state, person, card, score, finishedAt, decidedAt, decidedBy } = approval;
  const facts = [
    termsOf(approval) || typeAndDuration(card),
    finishedAt && t('approvals.finishedOn', { date: date(finishedAt) }),
    score !== null && t('outlines.score', { score: formatNumber(score) }),
    t('approvals.askedOn', { date: date(approval.requestedAt) }),
    showsApprovers &&
      state === 'pending' &&
      t('approvals.with', { names: approverNames(approval) }),
  ];

  return (
    <Group component="article" aria-label={person.name} p="md" wrap="nowrap" align="flex-start">
      {children}
      <Group flex={1} miw={0} align="flex-start" gap="sm">
        <RequestSummary
          person={person}
          badge={<Badge color={colours[gate]}>{t(`approvals.wants.${gate}`)}</Badge>}
          title={card.title}
          to={approval.mayOpenCard && paths.card(card)}
          facts={facts}
        >
          {approval.message && (
            <Text size="sm" mt="xs" dir="auto" className="quoted">
              {approval.message}
            </Text>
          )}
          {decidedAt && state !== 'pending' && (
            <Text size="sm" mt="xs" c={state === 'declined' ? 'red' : undefined}>
              {t(`gates.requests.${state}`, { names: decidedBy?.name, date: date(decidedAt) })}{' '}
              {approval.comment && t('gates.quoted', { words: approval.comment })}
            </Text>
          )}
        </RequestSummary>
        {approval.actions.includes('decide') && (
          <Group gap="xs">
            <Button variant="default" onClick={() => onDecide('declined')}>
              {t('approvals.decide.declined')}
            </Button>
            <Button variant="light" onClick={() => onDecide('approved')}>
              {t('approvals.decide.approved')}
            </Button>
          </Group>
        )}
      </Group>
    </Group>
  );
}
