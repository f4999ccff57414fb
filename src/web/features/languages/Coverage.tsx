import { Anchor, Badge, Group, Progress, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listLanguages } from '#contract/languages.ts';
import { languageNames } from '#rules/languages.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber, languageName, locale } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export function Coverage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listLanguages, {}));
  // Rounded down, so that only a whole translation says 100%.
  const percent = new Intl.NumberFormat(locale(), { style: 'percent', roundingMode: 'floor' });

  return (
    <Section title={t('languages.coverage')} description={t('languages.coverageText')}>
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            rows={items.map((item, id) => ({ ...item, id }))}
            columns={[
              {
                label: t('languages.language'),
                cell: ({ language, isOffered }) => (
                  <div>
                    <Group gap="xs">
                      <Anchor
                        component={Link}
                        to={paths.languageTexts(language)}
                        size="sm"
                        fw={600}
                      >
                        <bdi lang={language}>{languageNames[language]}</bdi>
                      </Anchor>
                      {!isOffered && <Badge color="gray">{t('languages.notOffered')}</Badge>}
                    </Group>
                    <Text size="xs" c="dimmed" lang={locale()}>
                      {languageName(language)}
                    </Text>
                  </div>
                ),
              },
              {
                label: t('languages.translated'),
                cell: ({ translated, total }) => (
                  <Group gap="xs" wrap="nowrap">
                    <Progress value={(100 * translated) / total} w={72} aria-hidden />
                    {percent.format(translated / total)}
                  </Group>
                ),
              },
              {
                label: t('languages.missing'),
                cell: ({ total, translated, unchanged }) =>
                  formatNumber(total - translated - unchanged),
              },
              { label: t('languages.reworded'), cell: ({ reworded }) => formatNumber(reworded) },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
