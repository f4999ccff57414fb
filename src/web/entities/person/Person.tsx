import { Avatar, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { fittingWidth } from '#rules/media.ts';

interface Person {
  name: string;
  /** Without one, their initials are shown. */
  pictureUrl?: string | null;
}

export function PersonAvatar({ name, pictureUrl, size = 34 }: Person & { size?: number }) {
  return (
    <Avatar
      name={name}
      // A wide picture is cropped to its height, so it needs more than the circle's width.
      src={pictureUrl && `${pictureUrl}?width=${fittingWidth(size * 3)}`}
      alt=""
      size={size}
      color="initials"
      allowedInitialsColors={['brand', 'blue', 'orange', 'green']}
      aria-hidden
    >
      {/* Two Arabic initials would join into a word. */}
      {/^\p{Script=Arabic}/u.exec(name)?.[0]}
    </Avatar>
  );
}

/** `children` replaces the plain name, to make it a link or a button. */
export function PersonLine({
  name,
  pictureUrl,
  detail,
  children,
}: Person & {
  detail?: string | null;
  children?: ReactNode;
}) {
  return (
    <Group gap="sm" wrap="nowrap">
      <PersonAvatar name={name} pictureUrl={pictureUrl} />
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
