import { Avatar, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function PersonAvatar({ name, size = 34 }: { name: string; size?: number }) {
  return (
    <Avatar
      name={name}
      size={size}
      color="initials"
      allowedInitialsColors={['brand', 'blue', 'orange', 'green']}
      aria-hidden
    />
  );
}

/** `children` replaces the plain name, to make it a link or a button. */
export function PersonLine({
  name,
  detail,
  children,
}: {
  name: string;
  detail?: string | null;
  children?: ReactNode;
}) {
  return (
    <Group gap="sm" wrap="nowrap">
      <PersonAvatar name={name} />
      <div style={{ minWidth: 0 }}>
        <Text size="sm" fw={600} dir="auto">
          {children ?? name}
        </Text>
        {detail && (
          <Text size="xs" c="dimmed" dir="auto">
            {detail}
          </Text>
        )}
      </div>
    </Group>
  );
}
