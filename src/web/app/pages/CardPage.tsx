import { Box, Button, Flex, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil, IconSend, IconShare } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { getCard, type Card } from '#contract/content.ts';
import { shareCard } from '#contract/sharing.ts';
import { paths } from '#rules/paths.ts';
import { CardBadge, typeAndDuration } from '#web/entities/card/CardTile.tsx';
import { AssignDialog } from '#web/features/assignments/AssignDialog.tsx';
import { AssignmentNotice } from '#web/features/assignments/MyAssignments.tsx';
import { CardSkills } from '#web/features/content/CardSkills.tsx';
import { ShareDialog } from '#web/features/groups/ShareDialog.tsx';
import { CardReader } from '#web/features/learning/CardReader.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function CardPage() {
  const query = useQuery(queryOf(getCard, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(card) => <CardView card={card} />}
    </Loaded>
  );
}

function CardView({ card }: { card: Card }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const [isAssigning, assigning] = useDisclosure();
  const [isSharing, sharing] = useDisclosure();

  return (
    <Page
      title={card.title}
      back={{ to: paths.library, label: t('nav.library') }}
      description={
        <Group gap="xs">
          {t('content.byline', { type: typeAndDuration(card), author: card.author.name })}
          <CardBadge card={card} />
        </Group>
      }
      actions={
        <>
          {card.actions.includes('edit') && (
            <Button
              component={Link}
              to={paths.editCard(card)}
              variant="default"
              leftSection={<IconPencil size={16} aria-hidden />}
            >
              {t('content.edit')}
            </Button>
          )}
          {card.status === 'published' && canUse(shareCard) && (
            <Button
              variant="default"
              leftSection={<IconShare size={16} aria-hidden />}
              onClick={sharing.open}
            >
              {t('sharing.share')}
            </Button>
          )}
          {card.status === 'published' && canUse(assignCard) && (
            <Button
              variant="default"
              leftSection={<IconSend size={16} className="directional" aria-hidden />}
              onClick={assigning.open}
            >
              {t('assignments.assign')}
            </Button>
          )}
        </>
      }
    >
      <Flex gap="lg" direction={{ base: 'column', lg: 'row' }}>
        <Box flex={1} miw={0}>
          <CardReader card={card} />
        </Box>
        <Stack w={{ lg: 320 }}>
          {canUse(listMyAssignments) && <AssignmentNotice cardId={card.id} />}
          <CardSkills skills={card.skills} />
        </Stack>
      </Flex>
      {isSharing && <ShareDialog card={card} onClose={sharing.close} />}
      {isAssigning && <AssignDialog card={card} onClose={assigning.close} />}
    </Page>
  );
}
