import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** An address ends before the punctuation of the sentence around it. */
const address = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'”’])/;

export const withLinks = (text: string) =>
  text.split(address).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <Anchor
        key={index}
        href={part}
        target="_blank"
        rel="noopener noreferrer"
        underline="always"
        inherit
      >
        {part}
      </Anchor>
    ),
  );

/** Plain text that someone typed, with its line breaks, and with its web addresses as links. */
export function WrittenText({ children, size }: { children: string | ReactNode[]; size?: 'sm' }) {
  return (
    <Text size={size} dir="auto" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {typeof children === 'string' ? withLinks(children) : children}
    </Text>
  );
}
