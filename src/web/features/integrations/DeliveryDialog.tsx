import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { getDelivery, replayDelivery, type DeliveryAttempt } from '#contract/webhooks.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { CodeBlock } from '#web/ui/CodeBlock.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Loaded } from '#web/ui/states.tsx';

export const resultOf = ({ status, failure }: DeliveryAttempt) =>
  failure ? codedText('problems', failure, failure.detail) : t('deliveries.answered', { status });

export function DeliveryDialog(props: { id: number; isActive: boolean; onClose: () => void }) {
  const { id, isActive, onClose } = props;
  const { dateTime } = useDates();
  const query = useQuery(queryOf(getDelivery, { id }));
  const replay = useAction(replayDelivery, onClose);

  return (
    <Dialog size="xl" title={t('deliveries.one')} onClose={onClose}>
      <Loaded query={query}>
        {({ messageId, event, state, dueAt, attempts, body }) => (
          <Stack>
            <Facts
              facts={[
                [t('deliveries.event'), event],
                [t('deliveries.messageId'), messageId],
                [t('deliveries.state'), t(`deliveries.states.${state}`)],
                [t('deliveries.nextAttempt'), isActive && state === 'pending' && dateTime(dueAt)],
              ]}
            />
            {attempts.length > 0 && (
              <DataTable
                rows={attempts.map((attempt, index) => ({ ...attempt, id: index }))}
                columns={[
                  { label: t('deliveries.attempt'), cell: ({ at }) => dateTime(at) },
                  { label: t('deliveries.result'), cell: resultOf },
                ]}
              />
            )}
            <Group justify="space-between">
              <Text size="sm" c="dimmed" flex="1 1 16rem">
                {t('deliveries.bodyText')}
              </Text>
              {isActive && (
                <Button loading={replay.isPending} onClick={() => replay.mutate({ id })}>
                  {t('deliveries.replay')}
                </Button>
              )}
            </Group>
            <CodeBlock label={t('deliveries.body')} code={body} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
