import { Badge, Button, Card, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { setDestinationState, type Destination } from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import { useAction } from '#web/lib/queries.ts';
import { ErrorNotice } from '#web/ui/states.tsx';

const colours = { active: 'green', paused: 'gray', gone: 'red', failing: 'red' };

export function PauseButton({ destination: { id, state } }: { destination: Destination }) {
  const { t } = useTranslation();
  const setState = useAction(setDestinationState);
  const isActive = state === 'active';
  return (
    <Button
      variant="default"
      loading={setState.isPending}
      onClick={() => setState.mutate({ id, state: isActive ? 'paused' : 'active' })}
    >
      {t(isActive ? 'webhooks.pause' : 'webhooks.resume')}
    </Button>
  );
}

export function DestinationCard({
  destination,
  actions,
}: {
  destination: Destination;
  actions: ReactNode;
}) {
  const { t } = useTranslation();
  const { id, name, url, events, state, pending, failed } = destination;
  return (
    <Card component="section" aria-label={name}>
      <Stack gap="sm">
        <div>
          <Group gap="sm">
            <Title order={2} dir="auto" style={{ overflowWrap: 'anywhere' }}>
              {name}
            </Title>
            <Badge color={colours[state]}>{t(`webhooks.states.${state}`)}</Badge>
          </Group>
          <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            <bdi>{url}</bdi>
          </Text>
        </div>
        {(state === 'gone' || state === 'failing') && (
          <ErrorNotice>{t(`webhooks.stopped.${state}`)}</ErrorNotice>
        )}
        <Group gap={6}>
          {events.map((event) => (
            <Badge key={event} color="gray" variant="light" tt="none">
              {t(`webhooks.events.${event}`)}
            </Badge>
          ))}
        </Group>
        <Text size="sm">{t('webhooks.backlog', { pending, failed })}</Text>
        <Group gap="xs">
          <Button component={Link} to={paths.deliveries(id)} variant="light">
            {t('deliveries.open')}
          </Button>
          <PauseButton destination={destination} />
          {actions}
        </Group>
      </Stack>
    </Card>
  );
}
