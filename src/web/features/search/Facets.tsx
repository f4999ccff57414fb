import { Button, Group, NativeSelect, NavLink, Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import type { search } from '#contract/search.ts';
import { cardTypes, durationBuckets } from '#rules/cards.ts';
import { paths } from '#rules/paths.ts';
import { cardFacets, searchTypes, type SearchType } from '#rules/search.ts';
import { formatNumber, languageName } from '#web/lib/format.ts';

type Facets = OutputOf<typeof search>['facets'];
type CardFacet = (typeof cardFacets)[number];

const Count = ({ count }: { count: number }) => (
  <Text component="span" size="xs" fw={400}>
    {formatNumber(count)}
  </Text>
);

interface TabsProps {
  q: string;
  type: SearchType | undefined;
  counts: Facets['type'];
}

export function TypeTabs({ q, type, counts }: TabsProps) {
  const countOf = (tab: SearchType | undefined) =>
    counts.filter(({ value }) => value === (tab ?? value)).reduce((sum, one) => sum + one.count, 0);
  return (
    <Group component="nav" aria-label={t('search.kindsLabel')} gap={4}>
      {[undefined, ...searchTypes]
        .filter((tab) => tab === type || countOf(tab) > 0)
        .map((tab) => (
          <Button
            key={tab ?? 'all'}
            component={Link}
            to={paths.search(q, tab)}
            px="sm"
            variant={tab === type ? 'light' : 'subtle'}
            color={tab === type ? 'brand' : 'gray'}
            aria-current={tab === type && 'page'}
            rightSection={<Count count={countOf(tab)} />}
          >
            {t(`search.tabs.${tab ?? 'all'}`)}
          </Button>
        ))}
    </Group>
  );
}

function labelOf(facet: CardFacet, value: string): string {
  const cardType = facet === 'cardType' && cardTypes.find((name) => name === value);
  if (cardType) return t(`content.types.${cardType}`);
  const bucket = facet === 'duration' && durationBuckets.find((name) => name === value);
  if (bucket) return t(`content.buckets.${bucket}`);
  // The address can hold anything, and only a well-formed tag has a name.
  return facet === 'language' && /^[a-z]{2,3}$/i.test(value) ? languageName(value) : value;
}

const texts = {
  cardType: { title: 'search.contentType', any: 'content.anyType' },
  duration: { title: 'content.length', any: 'content.anyLength' },
  language: { title: 'content.language', any: 'content.anyLanguage' },
  provider: { title: 'content.provider', any: 'content.anyProvider' },
} as const;

const lengthOrder = ({ value }: { value: string }) =>
  durationBuckets.findIndex((bucket) => bucket === value);

interface FiltersProps {
  facets: Facets;
  chosen: Partial<Record<CardFacet, string>>;
  onChange: (changes: Record<string, string | null>) => void;
}

/** Lists beside the results on a wide screen, and selects above them on a narrow one. */
export function CardFilters({ facets, chosen, onChange }: FiltersProps) {
  const filters = cardFacets
    .map((name) => {
      const current = chosen[name] ?? '';
      const values = facets[name].slice();
      // What is chosen stays, so that it can be taken off.
      if (current && !values.some(({ value }) => value === current))
        values.push({ value: current, count: 0 });
      if (name === 'duration') values.sort((a, b) => lengthOrder(a) - lengthOrder(b));
      return { name, current, values };
    })
    .filter(({ values }) => values.length > 0);
  if (filters.length === 0) return null;

  return (
    <>
      <Group hiddenFrom="md" gap="xs" style={{ order: -1 }}>
        {filters.map(({ name, current, values }) => (
          <NativeSelect
            key={name}
            aria-label={t(texts[name].title)}
            flex="1 1 9rem"
            value={current}
            onChange={(event) => onChange({ [name]: event.currentTarget.value })}
            data={[
              { value: '', label: t(texts[name].any) },
              ...values.map(({ value, count }) => ({
                value,
                label: t('search.withCount', {
                  label: labelOf(name, value),
                  number: formatNumber(count),
                }),
              })),
            ]}
          />
        ))}
      </Group>
      <Stack visibleFrom="md" w={230} flex="none">
        {filters.map(({ name, current, values }) => (
          <Stack key={name} component="fieldset" gap={0} m={0} p={0} bd={0} miw={0}>
            <Text component="legend" size="sm" fw={650} px="sm" pb={4}>
              {t(texts[name].title)}
            </Text>
            {values.map(({ value, count }) => (
              <NavLink
                key={value}
                component="button"
                py={4}
                bdrs="md"
                label={<bdi>{labelOf(name, value)}</bdi>}
                rightSection={<Count count={count} />}
                active={value === current}
                aria-pressed={value === current}
                onClick={() => onChange({ [name]: value === current ? null : value })}
              />
            ))}
          </Stack>
        ))}
      </Stack>
    </>
  );
}
