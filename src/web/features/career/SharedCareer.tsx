import { Anchor, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getSharedCareer } from '#contract/career.ts';
import { paths } from '#rules/paths.ts';
import { StateBadge } from '#web/entities/application/StateBadge.tsx';
import { MatchBadge } from '#web/entities/match/MatchBadge.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';

const TitleLink = ({ to, title }: { to: string; title: string }) => (
  <Anchor component={Link} to={to} size="sm" fw={600}>
    <bdi>{title}</bdi>
  </Anchor>
);

interface Props {
  personId: number;
  name: string;
  /** Something else of theirs is shown, so it does not say that they share nothing. */
  isQuiet: boolean;
}

/** What a report has chosen to show their manager. */
export function SharedCareer({ personId, name, isQuiet }: Props) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getSharedCareer, { personId }));
  return (
    <Loaded query={query}>
      {({ aspirations, applications }) =>
        aspirations.length + applications.length === 0 && !isQuiet ? (
          <Empty
            icon={IconLock}
            title={t('career.shared.nothing', { name })}
            text={t('career.shared.text')}
          />
        ) : (
          <Stack gap="xl">
            {aspirations.length > 0 && (
              <Section title={t('career.shared.aspirations')}>
                <DataTable
                  rows={aspirations}
                  columns={[
                    {
                      label: t('finder.facets.roleIds'),
                      width: '60%',
                      cell: ({ id, title }) => <TitleLink to={paths.role(id)} title={title} />,
                    },
                    {
                      label: t('finder.facets.scoreRange'),
                      cell: ({ match }) => <MatchBadge level={match?.level ?? null} />,
                    },
                  ]}
                />
              </Section>
            )}
            {applications.length > 0 && (
              <Section title={t('career.shared.applications')}>
                <DataTable
                  rows={applications}
                  columns={[
                    {
                      label: t('career.shared.opportunity'),
                      width: '60%',
                      cell: ({ opportunity }) => (
                        <TitleLink to={paths.opportunity(opportunity)} title={opportunity.title} />
                      ),
                    },
                    {
                      label: t('career.shared.state'),
                      cell: ({ state }) => <StateBadge state={state} />,
                    },
                  ]}
                />
              </Section>
            )}
            <Text size="sm" c="dimmed">
              {t('career.shared.text')}
            </Text>
          </Stack>
        )
      }
    </Loaded>
  );
}
