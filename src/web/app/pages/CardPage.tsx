import { Badge, Button, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil, IconSend, IconShare } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useParams } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { getCardCertificate } from '#contract/certificates.ts';
import { listComments } from '#contract/comments.ts';
import { type Card } from '#contract/content.ts';
import { setFeatured } from '#contract/feed.ts';
import { shareCard } from '#contract/sharing.ts';
import { paths } from '#rules/paths.ts';
import { SendDialog } from '#web/entities/assignment/dialog/SendDialog.tsx';
import { useMayAssign } from '#web/entities/assignment/use-may-assign.ts';
import { CardBadge } from '#web/entities/card/CardTile.tsx';
import { byline } from '#web/entities/card/wording.ts';
import { AssignmentNotice } from '#web/features/assignments/MyAssignments.tsx';
import { CardCertificate } from '#web/features/certificates/CardCertificate.tsx';
import { AddToChannel } from '#web/features/channels/AddToChannel.tsx';
import { CardFacts } from '#web/features/content/CardFacts.tsx';
import { CardMenu } from '#web/features/content/CardMenu.tsx';
import { CardSkills } from '#web/features/content/CardSkills.tsx';
import { FeatureButton } from '#web/features/feed/FeatureButton.tsx';
import { AddToOutline } from '#web/features/outlines/AddToOutline.tsx';
import { ExemptionNotice, OwnReliefs } from '#web/features/reliefs/OwnReliefs.tsx';
import { CardReactions } from '#web/features/social/CardReactions.tsx';
import { CardViews } from '#web/features/social/CardViews.tsx';
import { Comments } from '#web/features/social/comments/Comments.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CardPlayer } from '../cards/CardPlayer.tsx';
import { useCard } from '../cards/use-card.ts';
import classes from './CardPage.module.css';

export default function CardPage() {
  const query = useCard(useParams().id ?? '');
  const { pathname, search } = useLocation();
  const sectionOf = (path: string) => path.split('/')[1];
  return (
    <Loaded query={query} isPage>
      {(card) =>
        sectionOf(pathname) === sectionOf(paths.card(card)) ? (
          <CardView card={card} />
        ) : (
          <Navigate to={paths.card(card) + search} replace />
        )
      }
    </Loaded>
  );
}

function CardView({ card }: { card: Card }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const mayAssign = useMayAssign();
  const [isAssigning, assigning] = useDisclosure();
  const [isSharing, sharing] = useDisclosure();
  const isListed = card.status === 'published' && !card.course;

  return (
    <Page
      title={card.title}
      back={
        card.course
          ? { to: paths.card(card.course), label: card.course.title }
          : { to: paths.library, label: t('nav.library') }
      }
      description={
        <Group gap="xs">
          {byline(card)}
          <CardBadge card={card} />
          {card.hasUnpublishedChanges && (
            <Badge color="orange">{t('content.unpublishedChanges')}</Badge>
          )}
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
          {isListed && canUse(shareCard) && (
            <Button
              variant="default"
              leftSection={<IconShare size={16} aria-hidden />}
              onClick={sharing.open}
            >
              {t('sharing.share')}
            </Button>
          )}
          {isListed && (mayAssign.toPeople || mayAssign.toGroups) && (
            <Button
              variant="default"
              leftSection={<IconSend size={16} className="directional" aria-hidden />}
              onClick={assigning.open}
            >
              {t('assignments.assign')}
            </Button>
          )}
          {isListed && canUse(setFeatured) && <FeatureButton cardId={card.id} />}
          <CardMenu card={card} />
        </>
      }
    >
      <div className={classes.layout}>
        <div>
          <CardPlayer card={card} />
        </div>
        <Stack className={classes.side}>
          {canUse(listMyAssignments) && (
            <AssignmentNotice cardId={card.id}>
              <OwnReliefs cardId={card.id} />
            </AssignmentNotice>
          )}
          <ExemptionNotice cardId={card.id} />
          {canUse(getCardCertificate) && !card.course && <CardCertificate cardId={card.id} />}
          <CardFacts card={card} />
          {isListed && <CardReactions key={card.id} id={card.id} />}
          {isListed && canUse(createCard) && <AddToOutline card={card} />}
          {isListed && <AddToChannel cardId={card.id} />}
          <CardSkills card={card} />
          {card.publishedAt && card.actions.includes('edit') && <CardViews id={card.id} />}
        </Stack>
        {card.publishedAt && !card.course && canUse(listComments) && (
          <Comments key={card.id} cardId={card.id} />
        )}
      </div>
      {isSharing && <SendDialog action="share" card={card} onClose={sharing.close} />}
      {isAssigning && <SendDialog action="assign" card={card} onClose={assigning.close} />}
    </Page>
  );
}
