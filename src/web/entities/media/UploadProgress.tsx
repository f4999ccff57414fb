import { Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';

interface Props {
  name: string;
  share: number | undefined;
  onCancel: () => void;
}

export function UploadProgress({ name, share = 1, onCancel }: Props) {
  const { t } = useTranslation();
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  const label = t('media.sending', { name });
  return (
    <Paper withBorder p="sm" radius="md">
      <Group wrap="nowrap">
        <Stack gap={6} flex={1} miw={0}>
          <Text component="output" size="sm" fw={600} truncate>
            {label}
          </Text>
          <Progress aria-label={label} value={Math.round(share * 100)} animated={share === 1} />
        </Stack>
        <Button variant="default" size="xs" onClick={onCancel}>
          {t('media.cancelUpload')}
        </Button>
      </Group>
    </Paper>
  );
}
