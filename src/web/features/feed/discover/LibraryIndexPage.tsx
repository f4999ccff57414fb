import { Button } from '@mantine/core';
import { IconBooks, IconSparkles } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getLibraryIndex } from '#contract/feed.ts';
import { paths } from '#rules/paths.ts';
import { cardIcons } from '#web/entities/card/kinds.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { providerShelves, Shelves } from './Shelves.tsx';

const withFilter = (filter: Record<string, string>) =>
  `${paths.library}?${new URLSearchParams(filter)}`;

export default function LibraryIndexPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getLibraryIndex, {}));
  return (
    <Page
      title={t('discover.index.title')}
      description={t('discover.index.text')}
      actions={
        <Button component={Link} to={paths.library} variant="default">
          {t('discover.index.all')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ types, providers, skills }) => {
          if (types.length === 0) return <Empty icon={IconBooks} title={t('content.empty')} />;
          const sections = {
            types: types.map(({ name, count }) => ({
              count,
              name: t(`content.types.${name}`),
              to: withFilter({ cardType: name }),
              icon: cardIcons[name],
            })),
            providers: providerShelves(providers).map((one) => ({
              ...one,
              to: withFilter({ provider: one.name }),
            })),
            skills: skills.map((one) => ({ ...one, to: paths.topic(one.id), icon: IconSparkles })),
          };
          return (['types', 'providers', 'skills'] as const).map(
            (name) =>
              sections[name].length > 0 && (
                <Section key={name} title={t(`discover.index.${name}`)}>
                  <Shelves shelves={sections[name]} />
                </Section>
              ),
          );
        }}
      </Loaded>
    </Page>
  );
}
