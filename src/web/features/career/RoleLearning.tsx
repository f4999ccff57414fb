import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getRoleMatch } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';

/** The content that would close most of the gap to a role, or nothing when there is none. */
export function RoleLearning({ roleId, isOnItsPage }: { roleId: number; isOnItsPage?: boolean }) {
  const { t } = useTranslation();
  const suggestions = (useQuery(queryOf(getRoleMatch, { id: roleId })).data?.skills ?? [])
    .flatMap((skill) => skill.suggestions)
    .toSorted((a, b) => b.gain - a.gain);
  const cards = [...new Map(suggestions.map(({ card }) => [card.id, card])).values()].slice(0, 3);
  return (
    cards.length > 0 && (
      <Section
        title={t(isOnItsPage ? 'career.learningForRole' : 'home.forYourRole')}
        more={
          isOnItsPage
            ? { to: paths.role(roleId, 'skills'), label: t('career.everyGap') }
            : { to: paths.role(roleId), label: t('home.yourRole') }
        }
      >
        <CardGrid cards={cards} />
      </Section>
    )
  );
}
