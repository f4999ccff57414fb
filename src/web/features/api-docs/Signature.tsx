import { Badge, Group, Text } from '@mantine/core';
import type { Operation } from './operations.ts';

const colours: Record<string, string | undefined> = { GET: 'blue', POST: 'green', DELETE: 'red' };

export function Signature({ operation: { method, path } }: { operation: Operation }) {
  return (
    <Group gap="xs" wrap="nowrap" align="baseline" dir="ltr">
      <Badge color={colours[method] ?? 'orange'} miw={68} flex="none">
        {method}
      </Badge>
      <Text ff="monospace" size="sm" style={{ overflowWrap: 'anywhere' }}>
        {path}
      </Text>
    </Group>
  );
}
