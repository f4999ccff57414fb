import { Button, Card, Checkbox, Group, Text, Textarea } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  decideChannelEntries,
  entryStates,
  listCurationQueue,
  type ChannelEntry,
} from '#contract/channel-content.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { EntryRow, StateBadge, titleOf } from './EntryRow.tsx';

const idsOf = (entries: ChannelEntry[]) => entries.map(({ id }) => id);

/** Without a channel, it is the queue of all that one curates. */
export function Queue({ channelId }: { channelId?: number }) {
  const { t } = useTranslation();
  const list = useList(listCurationQueue, { channelId });
  return (
    <List
      list={list}
      keepsChoices
      choices={[
        {
          name: 'state',
          label: t('channels.queue.state'),
          options: entryStates.map((state) => [state, t(`channels.states.${state}`)] as const),
        },
        {
          name: 'from',
          label: t('channels.queue.source'),
          options: [
            ['', t('channels.queue.anySource')],
            ['people', t('channels.queue.people')],
            ['rules', t('channels.queue.rules')],
          ],
        },
      ]}
      empty={{
        icon: IconChecks,
        title: t('channels.queue.empty'),
        text: t('channels.queue.emptyText'),
      }}
    >
      {(entries) => <Entries entries={entries} namesChannel={!channelId} />}
    </List>
  );
}

function Entries({ entries, namesChannel }: { entries: ChannelEntry[]; namesChannel: boolean }) {
  const { t } = useTranslation();
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const [rejecting, setRejecting] = useState<ChannelEntry[]>();
  const approve = useAction(decideChannelEntries, (_, { ids }) =>
    confirmDone(t('channels.queue.approved', { count: ids.length })),
  );
  const waiting = entries.filter(({ state }) => state === 'waiting');
  const ticked = waiting.filter(({ id }) => tickedIds.includes(id));

  const buttons = (chosen: ChannelEntry[], labels: { approve: string; reject: string }) => (
    <>
      <Button
        size="xs"
        variant="default"
        aria-label={labels.reject}
        onClick={() => setRejecting(chosen)}
      >
        {t('channels.queue.reject')}
      </Button>
      <Button
        size="xs"
        variant="light"
        aria-label={labels.approve}
        loading={approve.isPending && chosen.every(({ id }) => approve.variables.ids.includes(id))}
        onClick={() => approve.mutate({ ids: idsOf(chosen), isApproved: true })}
      >
        {t('channels.queue.approve')}
      </Button>
    </>
  );

  return (
    <Card padding={0} className="divided">
      {waiting.length > 1 && (
        <Group px="md" py="xs" gap="xs" mih={52}>
          <Checkbox
            me="auto"
            label={
              ticked.length > 0
                ? t('channels.queue.ticked', { count: ticked.length })
                : t('channels.queue.tickAll')
            }
            checked={ticked.length === waiting.length}
            indeterminate={ticked.length > 0 && ticked.length < waiting.length}
            onChange={() => setTickedIds(ticked.length > 0 ? [] : idsOf(waiting))}
          />
          {ticked.length > 0 &&
            buttons(ticked, {
              approve: t('channels.queue.approveTicked'),
              reject: t('channels.queue.rejectTicked'),
            })}
        </Group>
      )}
      {entries.map((entry) => {
        const { id, state } = entry;
        const title = titleOf(entry);
        const isTicked = tickedIds.includes(id);
        const tick = state === 'waiting' && waiting.length > 1 && (
          <Checkbox
            mt={2}
            aria-label={t('channels.queue.tick', { title })}
            checked={isTicked}
            onChange={() =>
              setTickedIds(isTicked ? tickedIds.filter((one) => one !== id) : [...tickedIds, id])
            }
          />
        );
        return (
          <EntryRow key={id} entry={entry} namesChannel={namesChannel} before={tick}>
            {state === 'waiting' ? (
              buttons([entry], {
                approve: t('channels.queue.approveOne', { title }),
                reject: t('channels.queue.rejectOne', { title }),
              })
            ) : (
              <StateBadge state={state} />
            )}
          </EntryRow>
        );
      })}
      {rejecting && <RejectDialog entries={rejecting} onClose={() => setRejecting(undefined)} />}
    </Card>
  );
}

const usualReasons = ['offTopic', 'covered', 'outdated'] as const;

function RejectDialog({ entries, onClose }: { entries: ChannelEntry[]; onClose: () => void }) {
  const { t } = useTranslation();
  const count = entries.length;
  const form = useApiForm(decideChannelEntries, {
    initialValues: { reason: '' },
    toInput: (values) => ({ ...values, ids: idsOf(entries), isApproved: false }),
    onSuccess() {
      confirmDone(t('channels.queue.rejected', { count }));
      onClose();
    },
  });
  const isFromPeople = entries.some(({ submittedBy }) => submittedBy);
  return (
    <FormDialog
      title={t('channels.queue.rejectTitle', { count })}
      form={form}
      submitLabel={t('channels.queue.reject')}
      onClose={onClose}
    >
      <Text size="sm" fw={600} lineClamp={4} dir="auto">
        {joinFacts(entries.map(titleOf))}
      </Text>
      <Textarea
        data-autofocus
        label={t('channels.queue.reason')}
        description={t(
          isFromPeople ? 'channels.queue.reasonText' : 'channels.queue.reasonOptional',
        )}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('reason')}
      />
      <Group gap="xs">
        {usualReasons.map((name) => (
          <Button
            key={name}
            size="compact-sm"
            fz="xs"
            variant="default"
            onClick={() => form.fields.setFieldValue('reason', t(`channels.queue.reasons.${name}`))}
          >
            {t(`channels.queue.reasons.${name}`)}
          </Button>
        ))}
      </Group>
    </FormDialog>
  );
}
