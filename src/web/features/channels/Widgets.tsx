import { Anchor, Button, Card, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ChannelWidget } from '#contract/channel-layout.ts';
import type { Channel } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { Section } from '#web/ui/Page.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { widgetTitle } from './wording.ts';

/** A widget with nothing to show is left out. */
export function Widgets({ channel }: { channel: Channel }) {
  const shown = channel.widgets.filter(
    ({ kind }) =>
      (kind !== 'skills' || channel.skills.length > 0) &&
      (kind !== 'contributors' || channel.topContributors.length > 0),
  );
  if (shown.length === 0) return null;
  return (
    <Stack w={{ lg: 280 }} flex="none">
      {shown.map((widget, index) => (
        // oxlint-disable-next-line react/no-array-index-key
        <Card key={index} padding="md">
          <Section title={widgetTitle(widget)}>
            <Body channel={channel} widget={widget} />
          </Section>
        </Card>
      ))}
    </Stack>
  );
}

function Body({ channel, widget }: { channel: Channel; widget: ChannelWidget }) {
  const { t } = useTranslation();
  if (widget.kind === 'note') return <WrittenText size="sm">{widget.text}</WrittenText>;
  if (widget.kind === 'links')
    return widget.links.map(({ label, url }) => (
      <Anchor
        key={label + url}
        href={url}
        target="_blank"
        rel="noopener noreferrer"
        size="sm"
        dir="auto"
      >
        {label}
      </Anchor>
    ));
  if (widget.kind === 'curators')
    return channel.curators.map(({ id, name, jobTitle }) => (
      <PersonLine key={id} name={name} detail={jobTitle} />
    ));
  if (widget.kind === 'contributors')
    return channel.topContributors.map(({ id, name, cardsCount: count }) => (
      <PersonLine key={id} name={name} detail={t('channels.cardsCount', { count })} />
    ));
  if (widget.kind === 'skills')
    return (
      <Group gap={6}>
        {channel.skills.map(({ id, name }) => (
          <Button
            key={id}
            component={Link}
            to={paths.channels(`skill/${id}`)}
            variant="default"
            size="compact-sm"
            fz="xs"
            maw="100%"
          >
            {name}
          </Button>
        ))}
      </Group>
    );
  return (
    <>
      {channel.description && <WrittenText size="sm">{channel.description}</WrittenText>}
      <Text size="sm" c="dimmed">
        {t(channel.isPrivate ? 'channels.form.privateText' : 'channels.form.publicText')}
      </Text>
    </>
  );
}
