import { Stack } from '@mantine/core';
import { IconCalendarEvent } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { listClasses } from '#contract/classes.ts';
import { paths } from '#rules/paths.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ClassList } from './ClassList.tsx';
import { FailureNotice, LaunchRefusal } from './Notices.tsx';
import { periodChoice } from './period-choice.ts';
import { ScheduleButton } from './ScheduleButton.tsx';

export default function ClassesPage() {
  const { t } = useTranslation();
  const list = useList(listClasses, { id: useParams().id ?? '' });
  return (
    <Loaded query={list.query} isPage>
      {({ card, own, hindrance, joinHindrance, actions }) => {
        const failure = joinHindrance ?? (actions.includes('manage') ? null : hindrance);
        return (
          <Page
            title={t('classes.title')}
            description={!card.mayOpen && <bdi>{card.title}</bdi>}
            back={card.mayOpen ? { to: paths.card(card), label: card.title } : undefined}
            actions={actions.includes('schedule') && <ScheduleButton cardId={card.id} />}
          >
            <Stack>
              <LaunchRefusal />
              {failure && <FailureNotice failure={failure} />}
              <List
                list={list}
                choices={[periodChoice()]}
                keepsChoices
                empty={{ icon: IconCalendarEvent, title: t('classes.none') }}
              >
                {(items) => <ClassList label={t('classes.title')} items={items} own={own} />}
              </List>
            </Stack>
          </Page>
        );
      }}
    </Loaded>
  );
}
