import { Select, type SelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { zoneName } from '#rules/time-zones.ts';

export function TimeZoneSelect(props: SelectProps) {
  const { t } = useTranslation();
  // The stored zone may have a name that this browser does not list.
  const zones = new Set([
    'UTC',
    ...Intl.supportedValuesOf('timeZone'),
    ...(props.value ? [props.value] : []),
  ]);
  return (
    <Select
      searchable
      nothingFoundMessage={t('list.noMatches')}
      data={[...zones].map((value) => ({ value, label: zoneName(value) }))}
      {...props}
    />
  );
}
