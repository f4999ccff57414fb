import { Box, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { listChannels } from '#contract/channels.ts';
import { ChannelCover } from '#web/entities/channel/ChannelGrid.tsx';
import { FollowChannel } from '#web/entities/channel/FollowChannel.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useFinish, type StepProps } from './step.ts';

export function ChannelsStep({ finish, buttons }: StepProps) {
  const query = useQuery(queryOf(listChannels, { sort: 'relevant', pageSize: 8 }));
  const form = useFinish(() => finish());
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Form form={form} actions={buttons(form.isPending)}>
          <Stack gap={0} className="divided">
            {items.map((channel) => (
              <Group key={channel.id} py="sm" gap="sm" wrap="nowrap">
                <Box visibleFrom="xs">
                  <ChannelCover channel={channel} size="small" />
                </Box>
                <Box flex={1} miw={0}>
                  <Text size="sm" fw={600} dir="auto">
                    {channel.name}
                  </Text>
                  <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
                    {channel.description}
                  </Text>
                </Box>
                <FollowChannel channel={channel} size="xs" />
              </Group>
            ))}
          </Stack>
        </Form>
      )}
    </Loaded>
  );
}
