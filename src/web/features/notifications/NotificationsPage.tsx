import { Button, Card } from '@mantine/core';
import { IconAdjustments, IconBell } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listNotifications } from '#contract/notifications.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { MarkAllSeen, NotificationRows } from './NotificationRows.tsx';

export default function NotificationsPage() {
  const { t } = useTranslation();
  const list = useList(listNotifications, {});
  // "All" starts from the newest, whichever page is shown.
  const firstPage = useQuery(queryOf(listNotifications, {}));

  return (
    <Page
      title={t('notifications.title')}
      isNarrow
      actions={
        <>
          <Button
            component={Link}
            to={paths.notificationSettings}
            variant="default"
            leftSection={<IconAdjustments size={16} aria-hidden />}
          >
            {t('notifications.preferences')}
          </Button>
          <MarkAllSeen inbox={firstPage.data} />
        </>
      }
    >
      <List
        list={list}
        choices={[
          {
            name: 'show',
            label: t('list.show'),
            options: [
              ['', t('notifications.all')],
              ['unseen', t('notifications.unseen')],
            ],
          },
        ]}
        empty={{
          icon: IconBell,
          title: t('notifications.empty'),
          text: t('notifications.emptyText'),
        }}
      >
        {() => (
          <Card padding={0} className="divided">
            {list.query.data && <NotificationRows inbox={list.query.data} />}
          </Card>
        )}
      </List>
    </Page>
  );
}
