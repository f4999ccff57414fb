import { ActionIcon, Button, Group, NativeSelect, Progress, Stack, Text } from '@mantine/core';
import { IconMicrophone, IconMicrophoneOff, IconVideo, IconVideoOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useLoudness, type Device, type DeviceKind } from '../media/use-devices.ts';

const icons = {
  audio: [IconMicrophoneOff, IconMicrophone],
  video: [IconVideoOff, IconVideo],
} as const;

/** Which camera or microphone is used, and whether it is on. */
export function DeviceControls({ kind, device }: { kind: DeviceKind; device: Device }) {
  const { t } = useTranslation();
  const { track, fault, choices, isOn } = device;
  const Picture = icons[kind][isOn ? 1 : 0];

  if (fault)
    return (
      <Stack gap={6} align="flex-start">
        <Text size="sm" c="red" role="alert">
          {t(`live.devices.${kind}.${fault}`)}
        </Text>
        <Button size="xs" variant="default" onClick={() => device.choose()}>
          {t('common.tryAgain')}
        </Button>
      </Stack>
    );
  const action = t(`live.devices.${kind}.${isOn ? 'turnOff' : 'turnOn'}`);
  return (
    <Stack gap={6}>
      <Group gap="xs" wrap="nowrap" align="flex-end">
        <NativeSelect
          flex={1}
          label={t(`live.devices.${kind}.label`)}
          disabled={!track}
          data={choices.map(({ deviceId, label }) => ({ value: deviceId, label }))}
          value={track?.getSettings().deviceId ?? ''}
          onChange={(event) => device.choose(event.currentTarget.value)}
        />
        <ActionIcon
          size="input-sm"
          variant={isOn ? 'default' : 'filled'}
          color="red"
          aria-label={action}
          title={action}
          onClick={device.toggle}
        >
          <Picture size={18} aria-hidden />
        </ActionIcon>
      </Group>
      {kind === 'audio' && <Loudness track={track} />}
    </Stack>
  );
}

function Loudness({ track }: Pick<Device, 'track'>) {
  const { t } = useTranslation();
  return <Progress size="sm" value={useLoudness(track)} aria-label={t('live.devices.level')} />;
}
