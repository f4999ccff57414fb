import { Card, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listProfileReports } from '#contract/profile-pages.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { ProfileLine } from '#web/entities/person/ProfileLine.tsx';
import { formatMonth } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import type { View } from './view.ts';
import classes from './profile.module.css';

const pageSize = 6;

export function About({ view }: { view: View }) {
  const { t } = useTranslation();
  const { bio, department, location, joined } = view.profile;
  return (
    <Stack gap="xl">
      {(bio || department || location || joined) && (
        <Section title={t('profilePage.about')}>
          <Card padding="md">
            <Stack gap="sm">
              {bio && <WrittenText>{bio}</WrittenText>}
              <Facts
                facts={[
                  [t('people.fields.department'), department?.name],
                  [t('people.fields.location'), location?.name],
                  [t('profile.joined'), joined && formatMonth(joined)],
                ]}
              />
            </Stack>
          </Card>
        </Section>
      )}
      <ReportingLine view={view} />
    </Stack>
  );
}

function ReportingLine({ view: { profile, address } }: { view: View }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(listProfileReports, { ...address, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  if (profile.managers.length === 0 && query.data?.total === 0) return null;

  return (
    <Section title={t('profilePage.reportingLine')}>
      <Card padding="md">
        <ol className={classes.line}>
          {profile.managers.map((manager) => (
            <li key={manager.id}>
              <ProfileLine person={manager} />
            </li>
          ))}
          <li aria-current>
            <PersonLine {...profile} detail={profile.jobTitle} />
          </li>
        </ol>
        <Loaded query={query}>
          {({ items, total }) =>
            total > 0 && (
              <Stack gap="sm" mt="md" ps="lg">
                <Text component="h3" size="xs" c="dimmed">
                  {t('profilePage.reports', { count: total })}
                </Text>
                {items.map((report) => (
                  <ProfileLine key={report.id} person={report} />
                ))}
                <Pager
                  withPages={false}
                  total={Math.ceil(total / pageSize)}
                  value={page}
                  onChange={setPage}
                />
              </Stack>
            )
          }
        </Loaded>
      </Card>
    </Section>
  );
}
