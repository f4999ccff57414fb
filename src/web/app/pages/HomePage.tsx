import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listMyAssignments } from '#contract/assignments.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { listCards } from '#contract/learning.ts';
import { listJobRoles } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { UpNext } from '#web/features/assignments/MyAssignments.tsx';
import { BestMatches } from '#web/features/career/BestMatches.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Page, Section } from '#web/ui/Page.tsx';

export default function HomePage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  return (
    <Page
      title={t('home.greeting', { name: user.firstName || user.name })}
      tabTitle={t('nav.home')}
      description={t('home.text')}
    >
      {canUse(listMyAssignments) && <UpNext />}
      {canUse(listJobRoles) && <BestMatches />}
      <Shelf
        title={t('home.continue')}
        more={{ to: '/learning/in-progress', label: t('home.allInProgress') }}
        filter={{ progress: 'in_progress', sort: 'activity' }}
      />
      <Shelf
        title={t('home.new')}
        more={{ to: paths.library, label: t('learning.browse') }}
        filter={{ progress: 'not_started' }}
      />
    </Page>
  );
}

/** A row of cards, or nothing when there are none. */
function Shelf({
  title,
  more,
  filter,
}: {
  title: string;
  more: { to: string; label: string };
  filter: InputOf<typeof listCards>;
}) {
  const cards = useQuery(queryOf(listCards, { ...filter, pageSize: 4 })).data?.items ?? [];
  return (
    cards.length > 0 && (
      <Section title={title} more={more}>
        <CardGrid cards={cards} />
      </Section>
    )
  );
}
