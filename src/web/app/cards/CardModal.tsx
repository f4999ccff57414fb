import { Anchor, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { byline } from '#web/entities/card/wording.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CardPlayer } from './CardPlayer.tsx';
import { useCard } from './use-card.ts';

export default function CardModal({ slug, onClose }: { slug: string; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useCard(slug);
  const title = query.data?.title ?? t(query.isError ? 'shell.notAvailable' : 'common.loading');
  return (
    <Dialog
      fullScreen
      title={<bdi>{title}</bdi>}
      styles={{ content: { background: 'var(--page-background)' } }}
      onClose={onClose}
    >
      <Stack maw={860} mx="auto" mt="md">
        <Loaded query={query}>
          {(card) => (
            <>
              <Group justify="space-between">
                <Text c="dimmed" size="sm">
                  {byline(card)}
                </Text>
                <Anchor component={Link} to={paths.card(card)} size="sm">
                  {t('content.openPage')}
                </Anchor>
              </Group>
              <CardPlayer card={card} />
            </>
          )}
        </Loaded>
      </Stack>
    </Dialog>
  );
}
