import { Box, Button, Flex, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil, IconPlaylistAdd } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { getChannel, type Channel } from '#contract/channels.ts';
import { homeTab } from '#rules/channels.ts';
import { paths } from '#rules/paths.ts';
import { ChannelCover, ChannelFacts } from '#web/entities/channel/ChannelGrid.tsx';
import { FollowChannel } from '#web/entities/channel/FollowChannel.tsx';
import { PictureCredit } from '#web/entities/media/PictureView.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AddContentDialog } from './AddContentDialog.tsx';
import { AllContent, TabSections, WholeSection } from './ChannelContent.tsx';
import { Queue } from './curation/Queue.tsx';
import { People } from './People.tsx';
import { Widgets } from './Widgets.tsx';

export default function ChannelPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getChannel, { id: useParams().slug ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(channel) => (
        <Page
          title={channel.name}
          back={{ to: paths.channels(), label: t('channels.title') }}
          description={
            <Group gap="sm" wrap="nowrap" mt="xs">
              <ChannelCover channel={channel} size="small" />
              <div>
                <ChannelFacts channel={channel} size="sm" />
                {channel.cover && <PictureCredit picture={channel.cover} />}
              </div>
            </Group>
          }
          actions={<Actions channel={channel} />}
        >
          <Tabs key={channel.id} channel={channel} />
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ channel }: { channel: Channel }) {
  const { t } = useTranslation();
  const [isAdding, adding] = useDisclosure();
  const how = channel.actions.find((action) => action === 'post' || action === 'suggest');
  return (
    <>
      {channel.actions.includes('manage') && (
        <Button
          component={Link}
          to={paths.channel(channel, 'edit')}
          variant="default"
          leftSection={<IconPencil size={16} aria-hidden />}
        >
          {t('common.edit')}
        </Button>
      )}
      {how && (
        <Button
          variant="default"
          leftSection={<IconPlaylistAdd size={16} className="directional" aria-hidden />}
          onClick={adding.open}
        >
          {t(`channels.add.${how}`)}
        </Button>
      )}
      <FollowChannel channel={channel} />
      {how && isAdding && <AddContentDialog channel={channel} how={how} onClose={adding.close} />}
    </>
  );
}

function Tabs({ channel }: { channel: Channel }) {
  const { t } = useTranslation();
  const { slug = '', '*': rest = '' } = useParams();
  const [page = '', sectionId] = rest.split('/');
  const manages = channel.actions.includes('manage');
  const tab = channel.tabs.find(({ key }) => key === (page || homeTab));
  const section = tab?.sections.find(({ id }) => String(id) === sectionId);

  function content() {
    if (tab && section) return <WholeSection channel={channel} section={section} />;
    if (sectionId) return undefined;
    if (page === 'content') return <AllContent channel={channel} />;
    if (page === 'people') return <People channel={channel} />;
    if (page === 'curate') return manages && <Queue channelId={channel.id} />;
    return (
      tab &&
      page !== homeTab && (
        <Flex gap="lg" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }}>
          <Box flex={1} miw={0}>
            <TabSections channel={channel} tab={tab} />
          </Box>
          <Widgets channel={channel} />
        </Flex>
      )
    );
  }

  const shown = content();
  if (!shown) return <Navigate to={paths.channel(channel)} replace />;
  const links = [
    ...channel.tabs.map(({ key, name }) => ({
      page: key === homeTab ? '' : key,
      label: name || t('channels.tabs.home'),
    })),
    { page: 'content', label: t('channels.tabs.content') },
    { page: 'people', label: t('channels.tabs.people') },
    ...(manages
      ? [{ page: 'curate', label: t('channels.tabs.curate'), count: channel.waitingCount }]
      : []),
  ];
  return (
    <Stack gap="lg">
      <LinkTabs
        scrolls
        label={channel.name}
        tabs={links.map((link) => ({ ...link, to: paths.channel({ slug }, link.page) }))}
      />
      {shown}
    </Stack>
  );
}
