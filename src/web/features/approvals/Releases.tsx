import { Badge, Button, Card, Group, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { decideRelease, listReleases, type Release } from '#contract/applications.ts';
import { paths } from '#rules/paths.ts';
import { Said } from '#web/entities/application/History.tsx';
import { noReasonYet, ReasonFields } from '#web/entities/application/ReasonFields.tsx';
import { periodOf } from '#web/entities/opportunity/wording.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AllClear } from '#web/ui/states.tsx';
import { RequestSummary } from './RequestSummary.tsx';

interface Deciding {
  release: Release;
  action: Release['actions'][number];
}

const colours = {
  pendingapproval: 'orange',
  approved: 'green',
  rejected: 'red',
  withdrawn: 'gray',
};

/** For the inbox. Someone who has never been asked sees nothing. */
export function WaitingReleases() {
  const { t } = useTranslation();
  const enabled = useCanUse()(decideRelease);
  const { data } = useQuery({ ...queryOf(listReleases, { status: 'pendingapproval' }), enabled });
  return (
    data?.hasAny && (
      <Section
        title={t('releases.waiting')}
        more={{ to: paths.releases, label: t('releases.all') }}
      >
        {data.total > 0 ? (
          <Releases items={data.items} />
        ) : (
          <AllClear text={t('releases.noneWaiting')} />
        )}
      </Section>
    )
  );
}

export function Releases({ items }: { items: Release[] }) {
  const [deciding, setDeciding] = useState<Deciding>();
  return (
    <>
      <Card padding={0} className="divided">
        {items.map((release) => (
          <ReleaseRow
            key={release.id}
            release={release}
            onDecide={(action) => setDeciding({ release, action })}
          />
        ))}
      </Card>
      {deciding && <ReleaseDialog {...deciding} onClose={() => setDeciding(undefined)} />}
    </>
  );
}

function ReleaseRow({
  release,
  onDecide,
}: {
  release: Release;
  onDecide: (action: Deciding['action']) => void;
}) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { person, opportunity, status, decidedBy, decidedAt } = release;
  const facts = [
    t(`releases.kinds.${opportunity.kind}`),
    periodOf(opportunity),
    opportunity.timeCommitment,
    t('approvals.askedOn', { date: date(release.requestedAt) }),
    decidedBy &&
      decidedAt &&
      t('releases.decidedBy', { name: decidedBy.name, date: date(decidedAt) }),
  ];
  return (
    <Group component="article" aria-label={person.name} p="md" align="flex-start" gap="sm">
      <RequestSummary
        person={person}
        badge={<Badge color={colours[status]}>{t(`releases.statuses.${status}`)}</Badge>}
        title={opportunity.title}
        to={release.mayOpen && paths.opportunity(opportunity)}
        facts={facts}
      >
        <Said {...release} />
      </RequestSummary>
      <Group gap="xs">
        {release.actions.toReversed().map((action) => (
          <Button
            key={action}
            variant={action === 'APPROVE' ? 'light' : 'default'}
            onClick={() => onDecide(action)}
          >
            {t(`releases.${action}.action`)}
          </Button>
        ))}
      </Group>
    </Group>
  );
}

function ReleaseDialog({ release, action, onClose }: Deciding & { onClose: () => void }) {
  const { t } = useTranslation();
  const names = { name: release.person.name, title: release.opportunity.title };
  const form = useApiForm(decideRelease, {
    initialValues: noReasonYet,
    toInput: ({ reason, comment }) => ({
      id: release.id,
      action,
      reason: reason ?? undefined,
      comment,
    }),
    onSuccess() {
      confirmDone(t(`releases.${action}.done`, names));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`releases.${action}.title`, names)}
      form={form}
      submitLabel={t(`releases.${action}.action`)}
      isDestructive={action === 'REJECT'}
      onClose={onClose}
    >
      <Text size="sm">{t(`releases.${action}.text`, names)}</Text>
      {action === 'REJECT' ? (
        <ReasonFields party="manager" fields={form.fields} />
      ) : (
        <Textarea
          label={t('applications.optionalMessage')}
          description={t('applications.whoReads.manager')}
          autosize
          minRows={2}
          dir="auto"
          data-autofocus
          {...form.fields.getInputProps('comment')}
        />
      )}
    </FormDialog>
  );
}
