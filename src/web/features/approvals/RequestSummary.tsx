import { Anchor, Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { joinFacts } from '#web/lib/facts.ts';

interface Props {
  person: { name: string; jobTitle: string | null };
  badge: ReactNode;
  title: string;
  /** False if the reader may not open what is asked for. */
  to: string | false;
  /** Empty ones are left out. */
  facts: (string | null | false)[];
  children: ReactNode;
}

/** Who asks, and for what. */
export const RequestSummary = ({ person, badge, title, to, facts, children }: Props) => (
  <Box flex="1 1 18rem" miw={0}>
    <Group gap="xs" style={{ rowGap: 0 }}>
      <Text fw={650} dir="auto">
        {person.name}
      </Text>
      <Text size="sm" c="dimmed" dir="auto">
        {person.jobTitle}
      </Text>
    </Group>
    <Group gap="xs" my={2} style={{ rowGap: 2 }}>
      {badge}
      {to ? (
        <Anchor component={Link} to={to} dir="auto">
          {title}
        </Anchor>
      ) : (
        <Text dir="auto">{title}</Text>
      )}
    </Group>
    <Text size="sm" c="dimmed">
      {joinFacts(facts)}
    </Text>
    {children}
  </Box>
);
