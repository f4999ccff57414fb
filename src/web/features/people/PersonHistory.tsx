import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { getPersonHistory } from '#contract/people.ts';
import { formatDay } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

type Item = OutputOf<typeof getPersonHistory>['items'][number];

export function PersonHistory({ id }: { id: number }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getPersonHistory, { id }));
  const valueOf = ({ status, name, valueId }: Item) =>
    status
      ? t(`people.statuses.${status}`)
      : (name ?? t(valueId ? 'people.sinceDeleted' : 'people.none'));

  return (
    <Section title={t('people.history')}>
      <Loaded query={query}>
        {({ items }) => (
          <Stack gap="sm">
            {[...Map.groupBy(items, ({ effectiveOn }) => effectiveOn)]
              .toSorted(([a], [b]) => b.localeCompare(a))
              .map(([day, changes]) => (
                <div key={day}>
                  <Text size="xs" c="dimmed">
                    {t('people.from', { date: formatDay(day) })}
                  </Text>
                  {changes.map((item) => (
                    <Text key={item.id} size="sm">
                      {t('people.change', {
                        fact: t(`people.facts.${item.fact}`),
                        value: valueOf(item),
                      })}
                    </Text>
                  ))}
                </div>
              ))}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
