import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rating } from '#contract/skill-assessments.ts';
import { raterRoles } from '#rules/skill-assessments.ts';
import { NamedLevel } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { useDates } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import type { Choice } from '#web/ui/List.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

interface Props<Row> {
  ratings: Row[];
  /** The column for the other side of each rating. */
  who: { label: string; cell: (rating: Row) => ReactNode };
}

export function RatingsTable<Row extends Rating>({ ratings, who }: Props<Row>) {
  const { t } = useTranslation();
  const { date } = useDates();
  const comments = {
    label: t('rating.comment'),
    width: '30%',
    cell: ({ comment }: Row) => comment && <WrittenText size="sm">{comment}</WrittenText>,
  };
  return (
    <DataTable
      rows={ratings.map((rating, id) => ({ ...rating, id }))}
      columns={[
        { label: t('skills.skill'), cell: ({ skill }) => <SkillLink skill={skill} /> },
        who,
        { label: t('rating.rating'), cell: ({ level }) => <NamedLevel level={level} /> },
        ...(ratings.some(({ comment }) => comment) ? [comments] : []),
        { label: t('rating.date'), cell: ({ ratedAt }) => date(ratedAt) },
      ]}
    />
  );
}

export function useRoleChoice(side: 'from' | 'as'): Choice {
  const { t } = useTranslation();
  return {
    name: 'role',
    label: t('list.show'),
    options: [
      ['', t('rating.allRatings')],
      ...raterRoles.map((role) => [role, t(`rating.${side}.${role}`)] as const),
    ],
  };
}
