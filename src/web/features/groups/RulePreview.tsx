import { Card, SimpleGrid, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '#contract/endpoint.ts';
import { previewGroupRule } from '#contract/group-rules.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';

/** Whom a rule matches, as it is being written. */
export function RulePreview(input: InputOf<typeof previewGroupRule>) {
  const { t } = useTranslation();
  const isFinished = previewGroupRule.input.safeParse(input).success;
  const query = useQuery({
    ...queryOf(previewGroupRule, input),
    enabled: isFinished,
    placeholderData: keepPreviousData,
  });

  return (
    <Card
      bg="var(--page-background)"
      padding="md"
      radius="md"
      aria-busy={isFinished && query.isPlaceholderData}
    >
      {isFinished ? (
        <Loaded query={query}>
          {({ count, joining, leaving, sample }) => (
            <Stack gap="sm">
              <output>
                <Text component="span" display="block" fw={650}>
                  {t('rules.count', { count })}
                </Text>
                {input.groupId && (
                  <Text component="span" display="block" size="sm" c="dimmed">
                    {t('rules.effect', { joining, leaving })}
                  </Text>
                )}
              </output>
              <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                {sample.map(({ id, name, jobTitle }) => (
                  <PersonLine key={id} name={name} detail={jobTitle} />
                ))}
              </SimpleGrid>
              {count > sample.length && (
                <Text size="sm" c="dimmed">
                  {t('rules.more', { count: count - sample.length })}
                </Text>
              )}
            </Stack>
          )}
        </Loaded>
      ) : (
        <Text size="sm" c="dimmed">
          {t('rules.unfinished')}
        </Text>
      )}
    </Card>
  );
}
