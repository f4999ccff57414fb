import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import { paths } from '#rules/paths.ts';
import { MyAssignments } from '#web/features/assignments/MyAssignments.tsx';
import { ProgressList } from '#web/features/learning/ProgressList.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function MyLearningPage() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const hasAssignments = useCanUse()(listMyAssignments);

  const tabs = [
    ...(hasAssignments
      ? [
          {
            to: paths.myLearning,
            label: t('assignments.assignedToYou'),
            content: <MyAssignments />,
          },
        ]
      : []),
    {
      to: '/learning/in-progress',
      label: t('learning.states.in_progress'),
      content: <ProgressList state="in_progress" />,
    },
    {
      to: '/learning/completed',
      label: t('learning.states.completed'),
      content: <ProgressList state="completed" />,
    },
  ];
  const current = tabs.find(({ to }) => to === pathname);
  if (!current) return <Navigate to={tabs[0]?.to ?? '/'} replace />;

  return (
    <Page title={t('nav.myLearning')} description={t('learning.text')}>
      <Stack>
        <LinkTabs label={t('nav.myLearning')} tabs={tabs} />
        {current.content}
      </Stack>
    </Page>
  );
}
