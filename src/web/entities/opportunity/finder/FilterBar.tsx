import { Button, Group, Pill, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getCareerPreferences, type Facet, type getCareerFacets } from '#contract/career.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { facetNames, searchLimits, valuesOf, type FacetName } from '#rules/career-search.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useOptionLabel } from '../wording.ts';
import { DistanceFilter, noDistance } from './DistanceFilter.tsx';
import { FacetFilter } from './FacetFilter.tsx';

export type SetFilters = (changes: Record<string, string | null>) => void;

interface Props {
  scope: Omit<CheckedInput<typeof getCareerFacets>, 'find'>;
  facets: Facet[];
  hasDistance: boolean;
  set: SetFilters;
}

export function FilterBar({ scope, facets, hasDistance, set }: Props) {
  const { t } = useTranslation();
  const labelOf = useOptionLabel();
  const isPhone = useMediaQuery('(max-width: 48em)', false, { getInitialValueInEffect: false });
  const [isUnfolded, setIsUnfolded] = useState(false);
  const enabled = useCanUse()(getCareerPreferences);
  const wishes = useQuery({ ...queryOf(getCareerPreferences, {}), enabled }).data?.items ?? [];

  /** It reads the address, which is ahead of the page when someone ticks quickly. */
  function toggle(name: FacetName, value: string, isOn: boolean) {
    const now = valuesOf(new URLSearchParams(window.location.search).get(name));
    set({ [name]: [...now.filter((other) => other !== value), ...(isOn ? [value] : [])].join() });
  }

  const preferred = facets.flatMap(({ name }) => {
    const values = wishes.filter((wish) => wish.name === name).map(({ value }) => value);
    return values.length > 0 ? [[name, values.join()] as const] : [];
  });
  const pills = facets.flatMap(({ name, options }) =>
    valuesOf(scope[name]).flatMap((value) => {
      const option = options.find((one) => one.value === value);
      return option
        ? [{ label: labelOf(name, option), remove: () => toggle(name, value, false) }]
        : [];
    }),
  );
  if (hasDistance && scope.near)
    pills.push({
      label: t(`finder.distance.within.${scope.unit ?? 'km'}`, {
        distance: scope.distance ?? searchLimits.mostDistance,
        place: scope.place ?? scope.near,
      }),
      remove: () => set(noDistance),
    });

  return (
    <Stack gap="xs">
      <Group gap={6}>
        {isPhone && (
          <Button
            size="xs"
            variant="light"
            leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
            aria-expanded={isUnfolded}
            onClick={() => setIsUnfolded(!isUnfolded)}
          >
            {t('finder.filters')}
          </Button>
        )}
        {(!isPhone || isUnfolded) && (
          <>
            {facets
              .filter(({ options }) => options.length > 0)
              .map((facet) => (
                <FacetFilter key={facet.name} facet={facet} scope={scope} onToggle={toggle} />
              ))}
            {hasDistance && <DistanceFilter filters={scope} set={set} />}
          </>
        )}
        {preferred.some(([name, values]) => scope[name] !== values) && (
          <Button size="xs" variant="subtle" onClick={() => set(Object.fromEntries(preferred))}>
            {t('finder.usePreferences')}
          </Button>
        )}
      </Group>
      {pills.length > 0 && (
        <Pill.Group>
          {pills.map(({ label, remove }, index) => (
            <Pill
              key={index}
              maw="100%"
              bg="var(--track)"
              withRemoveButton
              removeButtonProps={{
                'aria-label': t('common.remove', { name: label }),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={remove}
            >
              {label}
            </Pill>
          ))}
          <Button
            size="compact-xs"
            variant="subtle"
            onClick={() =>
              set({ ...noDistance, ...Object.fromEntries(facetNames.map((name) => [name, null])) })
            }
          >
            {t('finder.clear')}
          </Button>
        </Pill.Group>
      )}
    </Stack>
  );
}
