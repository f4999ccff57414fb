import { Box, Group, NativeSelect, type NativeSelectProps, Text } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listLevels } from '#contract/skills.ts';
import { queryOf } from '#web/lib/queries.ts';

/** The organisation's levels. The three built-in names are translated, and any others are shown as given. */
export function useLevels() {
  const { items } = useSuspenseQuery({ ...queryOf(listLevels, {}), staleTime: Infinity }).data;
  const nameOf = useLevelNames(items.map(({ name }) => name));
  return { levels: items.map(({ level }) => ({ level, name: nameOf(level) })), nameOf };
}

/** Names levels by a list that was stored with them, which may differ from today's. */
export function useLevelNames(names: string[]) {
  const { t } = useTranslation();
  return (level: number) => {
    const name = names[level - 1];
    return name ? t(`skills.levels.${name}`, { defaultValue: name }) : t('skills.noLevel');
  };
}

/** One bar for each level: filled up to the level held, and outlined up to the level needed. Put the words beside it. */
export function LevelBars({
  held,
  needed = 0,
  count,
}: {
  held: number;
  needed?: number;
  count?: number;
}) {
  const { levels } = useLevels();
  return (
    <Group gap={3} wrap="nowrap" aria-hidden>
      {Array.from({ length: count ?? levels.length }, (_, index) => index + 1).map((level) => (
        <Box
          key={level}
          w={22}
          h={8}
          bdrs={3}
          bg={level <= held ? 'brand.5' : level <= needed ? 'transparent' : 'var(--track)'}
          bd={
            level > held && level <= needed
              ? '1.5px solid var(--mantine-color-orange-6)'
              : undefined
          }
        />
      ))}
    </Group>
  );
}

/** A level's bars, with its name beside them. */
export function NamedLevel({ level, needed }: { level: number; needed?: number | null }) {
  const { nameOf } = useLevels();
  return (
    <Group gap="xs" wrap="nowrap">
      <LevelBars held={level} needed={needed ?? 0} />
      <Text size="sm">{nameOf(level)}</Text>
    </Group>
  );
}

interface LevelSelectProps extends Omit<NativeSelectProps, 'value' | 'onChange'> {
  value: number;
  /** Offers level 0 under this name. */
  noneLabel?: string;
  onChange: (level: number) => void;
}

export function LevelSelect({ value, noneLabel, onChange, ...props }: LevelSelectProps) {
  const { levels } = useLevels();
  const options = [...(noneLabel ? [{ level: 0, name: noneLabel }] : []), ...levels];
  return (
    <NativeSelect
      {...props}
      data={options.map(({ level, name }) => ({ value: String(level), label: name }))}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    />
  );
}
