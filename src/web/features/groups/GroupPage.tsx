import { Alert, Box, Card, Flex, Group as Row, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router';
import { getGroup, type Group } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { PictureCredit } from '#web/entities/media/PictureView.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { GroupActions } from './GroupActions.tsx';
import { accessIcons, GroupBadges } from './GroupBadges.tsx';
import { GroupChannels } from './GroupChannels.tsx';
import { Members } from './Members.tsx';
import { PendingMembers } from './PendingMembers.tsx';
import { ManagePosts, OnePost, Posts } from './Posts.tsx';
import { SharedContent } from './SharedContent.tsx';

export default function GroupPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getGroup, { id: useParams().slug ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(group) => (
        <Page
          title={group.name}
          back={{ to: paths.groups, label: t('nav.groups') }}
          description={
            <Row gap="sm" wrap="nowrap" mt="xs">
              <CoverPicture
                picture={group.cover}
                seed={group.id}
                icon={accessIcons[group.access]}
                size="small"
              />
              <div>
                <GroupBadges group={group} />
                {group.cover && <PictureCredit picture={group.cover} />}
              </div>
            </Row>
          }
          actions={<GroupActions group={group} />}
        >
          {group.invitation && (
            <Alert color="blue" title={t('groups.invitedYou', { name: group.invitation.from })}>
              {group.invitation.message && (
                <WrittenText size="sm">{group.invitation.message}</WrittenText>
              )}
            </Alert>
          )}
          {group.actions.includes('read') ? (
            <Tabs group={group} />
          ) : (
            <WithAbout group={group}>
              <Empty
                icon={IconLock}
                title={t('groups.private')}
                text={t(
                  group.isInvited
                    ? 'groups.privateInvited'
                    : group.isPending
                      ? 'groups.privateRequested'
                      : 'groups.privateText',
                )}
              />
            </WithAbout>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Tabs({ group }: { group: Group }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { slug = '', postId } = useParams();
  const hasFeature = useHasFeature();
  const isLeader = group.actions.includes('moderate');

  const tabs = [
    {
      page: '',
      label: t('groups.tabs.posts'),
      content: (
        <WithAbout group={group}>
          <Posts group={group} />
        </WithAbout>
      ),
    },
    { page: 'content', label: t('groups.tabs.content'), content: <SharedContent group={group} /> },
    ...(hasFeature('channels')
      ? [{ page: 'channels', label: t('channels.title'), content: <GroupChannels group={group} /> }]
      : []),
    { page: 'members', label: t('groups.tabs.members'), content: <Members group={group} /> },
    ...(isLeader && group.access !== 'mandatory'
      ? [
          {
            page: 'members/pending',
            label: t('groups.tabs.pending'),
            count: group.requestsCount,
            content: <PendingMembers group={group} />,
          },
        ]
      : []),
    ...(isLeader
      ? [
          {
            page: 'manage-post',
            label: t('groups.tabs.manage'),
            count: group.waitingPostsCount,
            content: <ManagePosts group={group} />,
          },
        ]
      : []),
  ].map((tab) => ({ ...tab, to: paths.group({ slug }, tab.page) }));

  const content = postId ? (
    <WithAbout group={group}>
      <OnePost group={group} postId={Number(postId)} />
    </WithAbout>
  ) : (
    tabs.find(({ to }) => to === pathname)?.content
  );
  if (!content) return <Navigate to={paths.group(group)} replace />;
  return (
    <Stack>
      <LinkTabs scrolls label={group.name} tabs={tabs} />
      {content}
    </Stack>
  );
}

function WithAbout({ group, children }: { group: Group; children: ReactNode }) {
  const { t } = useTranslation();
  const leaders = [
    ...group.owners.map((person) => ({ ...person, role: 'owner' as const })),
    ...group.subAdmins.map((person) => ({ ...person, role: 'sub_admin' as const })),
  ];
  return (
    <Flex gap="lg" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }}>
      <Box flex={1} miw={0}>
        {children}
      </Box>
      <Card w={{ lg: 300 }}>
        <Section title={t('groups.about')}>
          {group.description && <WrittenText size="sm">{group.description}</WrittenText>}
          <Text size="sm" c="dimmed">
            {t(`groups.accessTexts.${group.access}`)}
          </Text>
          {group.hasRule && (
            <Text size="sm" c="dimmed">
              {t('groups.followsRule')}
            </Text>
          )}
          {leaders.map(({ id, name, role }) => (
            <PersonLine key={id} name={name} detail={t(`groups.roles.${role}`)} />
          ))}
        </Section>
      </Card>
    </Flex>
  );
}
