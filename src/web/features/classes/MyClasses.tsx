import { Button } from '@mantine/core';
import { IconCalendarEvent } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listMyClasses } from '#contract/classes.ts';
import { paths } from '#rules/paths.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { ClassList } from './ClassList.tsx';
import { LaunchRefusal } from './Notices.tsx';
import { periodChoice } from './period-choice.ts';

/** The classes that the reader has booked, waits for or teaches. */
export function MyClasses() {
  const { t } = useTranslation();
  const list = useList(listMyClasses, {});
  return (
    <>
      <LaunchRefusal />
      <List
        list={list}
        choices={[periodChoice()]}
        keepsChoices
        empty={{
          icon: IconCalendarEvent,
          title: t('classes.noneOwn'),
          text: t('classes.noneOwnText'),
          action: (
            <Button component={Link} to={`${paths.library}?cardType=vilt`}>
              {t('classes.find')}
            </Button>
          ),
        }}
      >
        {(items) => <ClassList label={t('classes.title')} items={items} namesCourses />}
      </List>
    </>
  );
}
