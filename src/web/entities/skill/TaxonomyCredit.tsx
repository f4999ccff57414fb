import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** The credit that a published taxonomy asks for, wherever its content is shown. */
export function TaxonomyCredit({ sources }: { sources: (string | null)[] }) {
  const { t } = useTranslation();
  return (['esco', 'onet'] as const)
    .filter((source) => sources.includes(source))
    .map((source) => (
      <Text key={source} size="xs" c="dimmed">
        {t(`taxonomyCredits.${source}`)}
      </Text>
    ));
}
