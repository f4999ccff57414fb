import { Button, Card, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';

interface Props {
  /** How many ratings would be sent. */
  count: number;
  label: string;
  isPending: boolean;
}

/** Keeps a long form's button in view. */
export function RatingsBar({ count, label, isPending }: Props) {
  const { t } = useTranslation();
  return (
    <Card padding="sm" shadow="md" className="bottom-bar">
      <Group justify="space-between" gap="xs">
        <Text component="output" size="sm" c="dimmed">
          {t('rating.toSave', { count })}
        </Text>
        <Button type="submit" disabled={count === 0} loading={isPending}>
          {label}
        </Button>
      </Group>
    </Card>
  );
}
