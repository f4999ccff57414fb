import { Card, Progress, Stack, Text } from '@mantine/core';

/** Long work. Without a percentage, the bar only shows that it is going on. */
export function Working({
  label,
  text,
  percent,
}: {
  label: string;
  text?: string;
  percent?: number;
}) {
  return (
    <Card>
      <Stack gap="xs">
        <Text component="output" fw={650}>
          {label}
        </Text>
        <Progress
          aria-label={label}
          value={percent ?? 100}
          animated={percent === undefined}
          transitionDuration={400}
        />
        {text && (
          <Text size="sm" c="dimmed">
            {text}
          </Text>
        )}
      </Stack>
    </Card>
  );
}
