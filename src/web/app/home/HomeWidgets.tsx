import { Card, Stack, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listMyAssignments } from '#contract/assignments.ts';
import { listChannels } from '#contract/channels.ts';
import { getFeedNews } from '#contract/feed.ts';
import { listGroups } from '#contract/groups.ts';
import type { Arrangement, Widget } from '#contract/home-pages.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listActivity } from '#contract/social.ts';
import { paths } from '#rules/paths.ts';
import { ChannelGrid } from '#web/entities/channel/ChannelGrid.tsx';
import { ActivityStream } from '#web/entities/social/ActivityStream.tsx';
import { UpNext } from '#web/features/assignments/UpNext.tsx';
import { BestMatches } from '#web/features/career/BestMatches.tsx';
import { RoleLearning } from '#web/features/career/RoleLearning.tsx';
import { FeedShelf } from '#web/features/feed/FeedShelf.tsx';
import { OwnGroups } from '#web/features/groups/OwnGroups.tsx';
import { RunningPlans } from '#web/features/plans/PlanSections.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import classes from './HomeWidgets.module.css';

const ExtensionWidget = lazy(() => import('#web/features/extensions/ExtensionWidget.tsx'));

function Announcement({ title, text }: Widget) {
  return (
    <Card component="section" className={classes.announcement}>
      <Stack gap={4}>
        <Title order={2} dir="auto">
          {title}
        </Title>
        {text && <WrittenText size="sm">{text}</WrittenText>}
      </Stack>
    </Card>
  );
}

function OwnChannels({ size }: { size: number }) {
  const { t } = useTranslation();
  const { data } = useQuery(queryOf(listChannels, { filter: 'following', pageSize: size }));
  const more = { to: paths.channels(), label: t('home.allChannels') };
  if (!data?.total) return null;
  return (
    <Section title={t('homePages.widgets.channels')} more={more}>
      <ChannelGrid channels={data.items} />
    </Section>
  );
}

/** A widget that the reader may not use, or that has nothing for them, takes no room. */
function OneWidget({ widget, size }: { widget: Widget; size: number }): ReactNode {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { jobRoleId } = useSignedIn().user;
  const { type } = widget;
  switch (type) {
    case 'announcement':
      return <Announcement {...widget} />;
    case 'extension':
      return (
        <Suspense>
          <ExtensionWidget id={widget.extensionId} />
        </Suspense>
      );
    case 'assignments':
      return canUse(listMyAssignments) && <UpNext />;
    case 'plans':
      return <RunningPlans />;
    case 'roleLearning':
      return canUse(listJobRoles) && jobRoleId && <RoleLearning roleId={jobRoleId} />;
    case 'bestMatches':
      return canUse(listJobRoles) && <BestMatches />;
    case 'groups':
      return canUse(listGroups) && <OwnGroups />;
    case 'channels':
      return canUse(listChannels) && <OwnChannels size={size} />;
    case 'activity':
      return (
        canUse(listActivity) && (
          <Section title={t('homePages.widgets.activity')}>
            <ActivityStream pageSize={5} />
          </Section>
        )
      );
    case 'in-progress':
    case 'newest':
      return <FeedShelf name={type} size={size} />;
    default:
      return canUse(getFeedNews) && <FeedShelf name={type} size={size} />;
  }
}

export function HomeWidgets({ container, widgets }: Arrangement) {
  const inArea = (name: Widget['area']) => widgets.filter(({ area }) => area === name);
  const columns =
    container === 'simple'
      ? [{ shown: widgets, size: 4 }]
      : [
          { shown: inArea('main'), size: 3 },
          { shown: inArea('side'), size: 2 },
        ];
  return (
    <div className={classes.frame}>
      <div className={classes[container]}>
        {columns.map(({ shown, size }) => (
          <Stack key={size} gap="xl" miw={0}>
            {shown.map((widget, index) => (
              <OneWidget key={`${widget.type} ${index}`} widget={widget} size={size} />
            ))}
          </Stack>
        ))}
      </div>
    </div>
  );
}
