import { Button, Card, Group, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  askRelief,
  getOwnReliefs,
  hideAssignment,
  withdrawReliefRequest,
} from '#contract/reliefs.ts';
import type { ReliefKind } from '#rules/approvals.ts';
import { approverNames } from '#web/entities/approval/approver-names.ts';
import { ReliefFacts } from '#web/entities/assignment/ReliefFacts.tsx';
import { emptyRelief, ReliefFields } from '#web/entities/assignment/ReliefFields.tsx';
import { formatDay } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';

type Standing = OutputOf<typeof getOwnReliefs>;

function useStanding(cardId: number) {
  const enabled = useCanUse()(getOwnReliefs);
  return useQuery({ ...queryOf(getOwnReliefs, { cardId }), enabled }).data;
}

/** For the foot of the assignment's notice. */
export function OwnReliefs({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const standing = useStanding(cardId);
  const [asking, setAsking] = useState<ReliefKind>();
  const hide = useAction(hideAssignment);
  if (!standing) return null;

  const { granted, requests, mayAsk, isHidden } = standing;
  return (
    <Stack gap="sm" pt="sm" style={{ borderBlockStart: '1px solid var(--divider)' }}>
      {granted
        .filter(({ kind }) => kind === 'extension')
        .map((relief) => (
          <ReliefFacts key={relief.id} relief={relief} />
        ))}
      {requests.map((request) => (
        <Request key={request.id} cardId={cardId} request={request} />
      ))}
      {mayAsk.length > 0 && (
        <Group gap="xs">
          {mayAsk.map((kind) => (
            <Button
              key={kind}
              variant="default"
              size="xs"
              flex="1 1 auto"
              onClick={() => setAsking(kind)}
            >
              {t(`reliefs.ask.${kind}`)}
            </Button>
          ))}
        </Group>
      )}
      {isHidden !== null && (
        <Switch
          label={t('reliefs.hide')}
          description={t('reliefs.hideText')}
          checked={hide.isPending ? hide.variables.isHidden : isHidden}
          onChange={(event) => hide.mutate({ cardId, isHidden: event.currentTarget.checked })}
        />
      )}
      {asking && (
        <AskDialog
          cardId={cardId}
          kind={asking}
          standing={standing}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Stack>
  );
}

/** An exemption takes the assignment's notice away, so it has one of its own. */
export function ExemptionNotice({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const exemptions = useStanding(cardId)?.granted.filter(({ isInForce }) => isInForce) ?? [];
  return (
    exemptions.length > 0 && (
      <Card>
        <Section title={t('approvals.kinds.exemption')}>
          {exemptions.map((relief) => (
            <ReliefFacts key={relief.id} relief={relief} />
          ))}
        </Section>
      </Card>
    )
  );
}

function Request({ cardId, request }: { cardId: number; request: Standing['requests'][number] }) {
  const { t } = useTranslation();
  const withdraw = useAction(withdrawReliefRequest);
  const mayWithdraw = useCanUse()(withdrawReliefRequest);
  const { kind, state, untilDay, decidedBy, comment } = request;
  if (state === 'declined')
    return (
      <Text size="sm" c="red" style={{ overflowWrap: 'anywhere' }}>
        {t(`reliefs.declined.${kind}`, { name: decidedBy?.name })}{' '}
        {t('gates.quoted', { words: comment })}
      </Text>
    );

  return (
    <Stack gap={2} align="flex-start">
      <Text size="sm" fw={600}>
        {t(`reliefs.waiting.${kind}`, { date: untilDay && formatDay(untilDay) })}
      </Text>
      <Text size="xs" c="dimmed">
        {t('reliefs.waitingFor', { names: approverNames(request) })}
      </Text>
      {mayWithdraw && (
        <Button
          variant="subtle"
          size="compact-xs"
          loading={withdraw.isPending}
          onClick={() => withdraw.mutate({ cardId, kind })}
        >
          {t('reliefs.takeBack')}
        </Button>
      )}
    </Stack>
  );
}

interface AskProps {
  cardId: number;
  kind: ReliefKind;
  standing: Standing;
  onClose: () => void;
}

function AskDialog({ cardId, kind, standing: { dueDate, latestDueDate }, onClose }: AskProps) {
  const { t } = useTranslation();
  const form = useApiForm(askRelief, {
    initialValues: emptyRelief,
    toInput: ({ untilDay, reason }) => ({ cardId, kind, reason, untilDay: untilDay || null }),
    onSuccess() {
      confirmDone(t('reliefs.sent'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`reliefs.ask.${kind}`)}
      form={form}
      submitLabel={t('reliefs.send')}
      onClose={onClose}
    >
      <Text size="sm">{t(`reliefs.askText.${kind}`)}</Text>
      <ReliefFields
        kind={kind}
        fields={form.fields}
        dueDate={dueDate}
        latestDueDate={latestDueDate}
      />
    </FormDialog>
  );
}
