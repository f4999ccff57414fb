import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSend } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import {
  listSentRequests,
  remindRater,
  type SentInvitation,
  type SentRequest,
  withdrawInvitation,
} from '#contract/skill-assessments.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatDay, formatList, useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { AskButton } from './AskDialog.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { StatusBadge } from './StatusBadge.tsx';

export default function SentRequestsPage() {
  const { t } = useTranslation();
  const list = useList(listSentRequests, { pageSize: 10 });
  return (
    <AssessmentPage tab="sentRequests" actions={<AskButton />}>
      <List
        list={list}
        empty={{ icon: IconSend, title: t('rating.sent.empty'), text: t('rating.sent.emptyText') }}
      >
        {(requests) => requests.map((request) => <Request key={request.id} {...request} />)}
      </List>
    </AssessmentPage>
  );
}

function Request({ createdAt, due, skills, message, invitations }: SentRequest) {
  const { t } = useTranslation();
  const { date } = useDates();
  return (
    <Card padding={0} className="divided">
      <Stack gap={4} p="md">
        <Group justify="space-between" gap="xs">
          <Text fw={650}>{t('rating.sent.on', { date: date(createdAt) })}</Text>
          <Due due={due} isOverdue={invitations.some(({ isOverdue }) => isOverdue)} />
        </Group>
        <Text size="sm" c="dimmed">
          {formatList(skills.map(({ name }) => name))}
        </Text>
        {message && <WrittenText size="sm">{message}</WrittenText>}
      </Stack>
      {invitations.map((invitation) => (
        <Invitation key={invitation.id} {...invitation} />
      ))}
    </Card>
  );
}

function Invitation(invitation: SentInvitation) {
  const { id, rater, role, status, reason, lastReminderDate, actions } = invitation;
  const { name } = rater;
  const { t } = useTranslation();
  const [isWithdrawing, withdrawing] = useDisclosure();
  const remind = useAction(remindRater, () => confirmDone(t('rating.sent.reminded', { name })));
  const withdraw = useAction(withdrawInvitation, withdrawing.close);
  return (
    <Group px="md" py="sm" gap="sm">
      <Group flex="1 1 16rem" gap="sm" justify="space-between" wrap="nowrap" maw={{ sm: 360 }}>
        <PersonLine name={name} detail={t(`rating.roles.${role}`)} />
        <StatusBadge {...invitation} />
      </Group>
      {reason && <WrittenText size="sm">{reason}</WrittenText>}
      {status === 'pending' && lastReminderDate && (
        <Text size="xs" c="dimmed">
          {t('rating.sent.remindedOn', { date: formatDay(lastReminderDate) })}
        </Text>
      )}
      {actions.includes('withdraw') && (
        <Group gap="xs" ms="auto">
          <Button size="xs" variant="subtle" color="gray" onClick={withdrawing.open}>
            {t('rating.sent.withdraw')}
          </Button>
          <Button
            size="xs"
            variant="default"
            aria-label={t('rating.sent.remindName', { name })}
            disabled={!actions.includes('remind')}
            loading={remind.isPending}
            onClick={() => remind.mutate({ id })}
          >
            {t('rating.sent.remind')}
          </Button>
        </Group>
      )}
      {isWithdrawing && (
        <ConfirmDialog
          title={t('rating.sent.withdrawTitle', { name })}
          text={t('rating.sent.withdrawText')}
          confirmLabel={t('rating.sent.withdraw')}
          isPending={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id })}
          onClose={withdrawing.close}
        />
      )}
    </Group>
  );
}
