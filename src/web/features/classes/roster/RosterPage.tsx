import { Button, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { getClass, listClasses } from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import { exportRoster } from '#contract/rosters.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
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
              <Button
                component="a"
                href={urlOf(exportRoster, { classId })}
                variant="default"
                leftSection={<IconDownload size={16} aria-hidden />}
              >
                {t('classes.roster.export')}
              </Button>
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
