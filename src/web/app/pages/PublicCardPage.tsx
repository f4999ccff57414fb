import { Anchor, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { getPublicCard } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { Material } from '#web/features/learning/Material.tsx';
import { problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useHasFeature, useSession } from '#web/lib/session.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loading } from '#web/ui/states.tsx';

export default function PublicCardPage() {
  const { t } = useTranslation();
  const slug = useParams().id ?? '';
  const isOn = useHasFeature()('publicCards');
  const { user } = useSession();
  const { data: card, error } = useQuery({
    ...queryOf(getPublicCard, { id: slug }),
    enabled: isOn,
  });
  if (isOn && !card && !error) return <Loading withHeading />;

  const inside = (
    <Anchor component={Link} to={paths.card({ slug })} ta="center" size="sm">
      {t(user ? 'content.openPage' : card ? 'content.signInToTrack' : 'content.signInToSee')}
    </Anchor>
  );
  if (!card) {
    const isFault = error && problemOf(error)?.status !== 404;
    return (
      <PublicPage
        title={isFault ? errorText(error) : t('problems.cardNotAvailable')}
        after={inside}
      />
    );
  }
  return (
    <PublicPage title={card.title} description={typeAndDuration(card)} isWide after={inside}>
      {card.hasOwnSummary && (
        <Text dir="auto" ta="start">
          {card.summary}
        </Text>
      )}
      <Material card={card} />
    </PublicPage>
  );
}
