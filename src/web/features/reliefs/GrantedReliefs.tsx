import { Box, Button, Card, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { endExemption, listReliefs, type Relief } from '#contract/reliefs.ts';
import { ReliefFacts } from '#web/entities/assignment/ReliefFacts.tsx';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Pager } from '#web/ui/Pager.tsx';

const pageSize = 10;

/** Someone's extensions and exemptions, for their manager. */
export function GrantedReliefs({ personId }: { personId: number }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const { data } = useQuery(queryOf(listReliefs, { personId, page, pageSize }));
  const [ending, setEnding] = useState<Relief>();
  const end = useAction(endExemption, () => {
    confirmDone(t('reliefs.endedDone'));
    setEnding(undefined);
  });
  if (!data?.total) return null;

  return (
    <Section title={t('reliefs.title')}>
      <Card padding={0} className="divided">
        {data.items.map((relief) => (
          <Group key={relief.id} component="article" p="md" align="flex-start" gap="sm">
            <Text size="sm" fw={600} flex="1 1 14rem" dir="auto">
              {relief.card.title}
            </Text>
            <Box flex="2 1 20rem" miw={0}>
              <ReliefFacts relief={relief} />
              {relief.actions.includes('end') && (
                <Button variant="default" size="xs" mt="xs" onClick={() => setEnding(relief)}>
                  {t('reliefs.end')}
                </Button>
              )}
            </Box>
          </Group>
        ))}
      </Card>
      <Pager total={Math.ceil(data.total / pageSize)} value={page} onChange={setPage} />
      {ending && (
        <ConfirmDialog
          title={t('reliefs.end')}
          text={t('reliefs.endText', { title: ending.card.title })}
          confirmLabel={t('reliefs.end')}
          isPending={end.isPending}
          onConfirm={() => end.mutate({ id: ending.id })}
          onClose={() => setEnding(undefined)}
        />
      )}
    </Section>
  );
}
