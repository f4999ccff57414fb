import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { createCalendarFeed, getCalendarFeed, removeCalendarFeed } from '#contract/integrations.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export function CalendarFeed() {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery(queryOf(getCalendarFeed, {}));
  const create = useAction(createCalendarFeed);
  const remove = useAction(removeCalendarFeed);

  return (
    <Section title={t('calendar.title')} description={t('calendar.text')}>
      <Loaded query={query}>
        {({ createdAt }) => (
          <Card>
            <Stack>
              {createdAt && create.data ? (
                <CopyField
                  label={t('calendar.address')}
                  description={t('calendar.addressText')}
                  value={create.data.url}
                />
              ) : (
                <Text size="sm">
                  {createdAt ? t('calendar.since', { date: date(createdAt) }) : t('calendar.none')}
                </Text>
              )}
              <Group gap="xs">
                <Button
                  variant={createdAt ? 'default' : 'filled'}
                  loading={create.isPending}
                  onClick={() => create.mutate({})}
                >
                  {t(createdAt ? 'calendar.replace' : 'calendar.create')}
                </Button>
                {createdAt && (
                  <Button
                    variant="default"
                    loading={remove.isPending}
                    onClick={() => remove.mutate({})}
                  >
                    {t('calendar.remove')}
                  </Button>
                )}
              </Group>
            </Stack>
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
