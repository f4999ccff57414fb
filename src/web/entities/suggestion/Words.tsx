import { Mark, Text } from '@mantine/core';
import type { Excerpt } from '#contract/detection.ts';

/** The passage that led to a suggestion, with the words behind it marked. */
export function Words({ excerpt }: { excerpt: Excerpt }) {
  return (
    <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
      <bdi>
        {excerpt.map(({ text, isMarked }, index) =>
          isMarked ? (
            // oxlint-disable-next-line react/no-array-index-key
            <Mark
              key={index}
              bg="var(--mantine-color-brand-light)"
              c="var(--mantine-color-text)"
              bdrs={3}
              px={2}
            >
              {text}
            </Mark>
          ) : (
            text
          ),
        )}
      </bdi>
    </Text>
  );
}
