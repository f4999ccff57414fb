import { Badge, Button, Card, Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listCareerChoices } from '#contract/opportunities.ts';
import { listSkills } from '#contract/skills.ts';
import type { listCandidates } from '#contract/sourcing.ts';
import { sourcingLimits } from '#rules/sourcing.ts';
import { call } from '#web/lib/api.ts';
import { formatNumber } from '#web/lib/format.ts';
import { showFailure } from '#web/lib/queries.ts';
import type { useList } from '#web/lib/use-list.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';

const pickers = ['skills', 'locations', 'units', 'roles'] as const;
const bounds = { minScore: 0, maxScore: 100 };
const steps = Array.from({ length: 21 }, (_, index) => index * 5);

async function search(filter: (typeof pickers)[number], q: string) {
  if (filter !== 'skills')
    return call(listCareerChoices, { q, list: filter === 'units' ? 'divisions' : filter });
  const { items } = await call(listSkills, { q });
  return { items: items.map(({ id, name, category }) => ({ id, name, detail: category })) };
}

interface Props {
  list: ReturnType<typeof useList<typeof listCandidates>>;
  /** Switches that are always in view. */
  children: ReactNode;
}

export function CandidateFilters({ list, children }: Props) {
  const { t } = useTranslation();
  const values: Record<string, unknown> = list.values;
  const inUse = list.chosenNames.filter(
    (name) => name in bounds || pickers.some((one) => one === name),
  );
  const [isOpen, setIsOpen] = useState(inUse.length > 0);

  function choose(filter: string, ids: unknown[]) {
    const max = sourcingLimits.filterItems;
    if (ids.length > max) showFailure(t('fieldErrors.tooMany', { max }));
    else list.set({ [filter]: ids.join() });
  }

  return (
    <Stack gap="sm">
      <Group gap="lg" style={{ rowGap: 12 }}>
        <Button
          variant="default"
          leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
          rightSection={inUse.length > 0 && <Badge size="sm">{formatNumber(inUse.length)}</Badge>}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {t('sourcing.filters.label')}
        </Button>
        {children}
      </Group>
      {isOpen && (
        <Card padding="md">
          <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }}>
            {pickers.map((filter) => (
              <MultiPicker
                key={filter}
                name={`sourcing ${filter}`}
                label={t(`sourcing.filters.${filter}`)}
                placeholder={t('sourcing.filters.typeName')}
                search={(q) => search(filter, q)}
                detail={({ detail }) => detail}
                chosen={list.query.data?.chosen[filter] ?? []}
                onChange={(chosen) =>
                  choose(
                    filter,
                    chosen.map(({ id }) => id),
                  )
                }
              />
            ))}
            {(['minScore', 'maxScore'] as const).map((bound) => {
              const value = Number(values[bound] ?? bounds[bound]);
              return (
                <NativeSelect
                  key={bound}
                  label={t(`sourcing.filters.${bound}`)}
                  data={[...new Set([...steps, value])]
                    .toSorted((a, b) => a - b)
                    .map((step) => ({ value: String(step), label: formatNumber(step) }))}
                  value={value}
                  onChange={({ currentTarget: { value: next } }) =>
                    list.set({ [bound]: Number(next) === bounds[bound] ? null : next })
                  }
                />
              );
            })}
          </SimpleGrid>
        </Card>
      )}
    </Stack>
  );
}
