import { IconHeartHandshake } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { searchMentors } from '#contract/mentors.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { MentorGrid } from './MentorGrid.tsx';
import { ProfileButton } from './ProfileButton.tsx';

const shown = 3;

/** The best mentors whom the reader could ask now. It is nothing for someone who may not see mentors. */
export function SuggestedMentors({ hasMentors }: { hasMentors: boolean }) {
  const { t } = useTranslation();
  const enabled = useCanUse()(searchMentors);
  const query = useQuery({
    ...queryOf(searchMentors, { capacity: 'open', pageSize: 12 }),
    enabled,
  });
  if (!enabled) return null;
  return (
    <Section title={t('mentor.suggested')} more={{ to: paths.mentors, label: t('mentor.all') }}>
      <Loaded query={query}>
        {({ items }) => {
          const free = items.filter(({ mentorship, freePlaces }) => !mentorship && freePlaces > 0);
          return free.length > 0 ? (
            <MentorGrid items={free.slice(0, shown)} />
          ) : (
            <Empty
              icon={IconHeartHandshake}
              title={t(hasMentors ? 'mentor.noneFree' : 'mentor.none')}
              action={<ProfileButton />}
            />
          );
        }}
      </Loaded>
    </Section>
  );
}
