import { Group, Stack, Text } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { GateEvidence as Evidence } from '#contract/gates.ts';
import { useDates } from '#web/lib/format.ts';

/** How each gate of a completed card was passed. */
export function GateEvidence({ evidence }: { evidence: Evidence[] }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  return (
    <Stack component="ul" gap="sm" m={0} p={0}>
      {evidence.map(({ gate, passedAt, title, name, words, method }, index) => (
        <Group component="li" key={index} gap="sm" wrap="nowrap" align="flex-start">
          <Text c="green" lh={1} mt={1}>
            <IconCircleCheckFilled size={18} aria-hidden />
          </Text>
          <div>
            <Text size="sm" fw={600}>
              {t(`gates.names.${gate}`)}
            </Text>
            <Text size="sm" c="dimmed">
              {t(method ? `gates.signedWith.${method}` : `gates.evidence.${gate}`, {
                title,
                name,
                moment: dateTime(passedAt),
              })}
            </Text>
            {words && (
              <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-line' }}>
                {t('gates.quoted', { words })}
              </Text>
            )}
          </div>
        </Group>
      ))}
    </Stack>
  );
}
