import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { getClass, listClasses } from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import { exportRoster } from '#contract/rosters.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ClassList } from '../ClassList.tsx';
import { Roster } from './Roster.tsx';

export default function RosterPage() {
  const classId = Number(useSearchParams()[0].get('class'));
  return Number.isSafeInteger(classId) && classId > 0 ? (
    <ClassRoster key={classId} classId={classId} />
  ) : (
    <NextRoster />
  );
}

/** Without a class in the address, it is the next one whose roster the reader keeps. */
function NextRoster() {
  const query = useQuery(queryOf(listClasses, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {({ card, items }) => {
        const next = items.find(
          ({ actions, phase }) => actions.includes('roster') && phase !== 'cancelled',
        );
        return <Navigate to={next ? paths.roster(card, next.id) : paths.classes(card)} replace />;
      }}
    </Loaded>
  );
}

function ClassRoster({ classId }: { classId: number }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getClass, { classId }));
  return (
    <Loaded query={query} isPage>
      {(held) =>
        held.actions.includes('roster') ? (
          <Page
            title={t('classes.roster.title')}
            description={<bdi>{held.card.title}</bdi>}
            back={{ to: paths.classes(held.card), label: t('classes.title') }}
            actions={
              <DownloadLinks
                downloads={[
                  { label: t('classes.roster.export'), href: urlOf(exportRoster, { classId }) },
                ]}
              />
            }
          >
            <Stack>
              <ClassList label={t('classes.roster.class')} items={[held]} isForRoster />
              <Roster held={held} />
            </Stack>
          </Page>
        ) : (
          <Navigate to={paths.classes(held.card)} replace />
        )
      }
    </Loaded>
  );
}
