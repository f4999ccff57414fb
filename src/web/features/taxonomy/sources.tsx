import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Choice } from '#web/ui/List.tsx';

const publishers: Record<string, string | undefined> = { esco: 'ESCO', onet: 'O*NET' };

export function useSources() {
  const { t } = useTranslation();
  const nameOf = (source: string | null) => publishers[source ?? ''] ?? t('taxonomy.own');
  const choice: Choice = {
    name: 'source',
    label: t('taxonomy.source'),
    options: [
      ['', t('taxonomy.anySource')],
      ...['own', 'esco', 'onet'].map((source) => [source, nameOf(source)] as const),
    ],
  };
  return { nameOf, choice };
}

export function EditsStay({ source }: { source?: string | null }) {
  const { t } = useTranslation();
  const publisher = publishers[source ?? ''];
  return (
    publisher && (
      <Text size="sm" c="dimmed">
        {t('taxonomy.editsStay', { source: publisher })}
      </Text>
    )
  );
}
