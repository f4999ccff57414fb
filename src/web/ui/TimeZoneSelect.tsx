import { Select, type SelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { zoneName } from '#rules/time-zones.ts';

/** A stored zone may have a name that this browser does not list. */
export const zoneOptions = (stored: string[]) =>
  [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...stored])].map((value) => ({
    value,
    label: zoneName(value),
  }));

export function TimeZoneSelect(props: SelectProps) {
  const { t } = useTranslation();
  return (
    <Select
      searchable
      nothingFoundMessage={t('list.noMatches')}
      data={zoneOptions(props.value ? [props.value] : [])}
      {...props}
    />
  );
}
