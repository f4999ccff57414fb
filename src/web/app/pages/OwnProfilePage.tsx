import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { getOwnSubscription } from '#contract/billing.ts';
import { listOwnPoints } from '#contract/leaderboard.ts';
import { getPassport } from '#contract/passports.ts';
import { getColleague, type ProfileAddress } from '#contract/profile-pages.ts';
import { getWallet } from '#contract/wallet.ts';
import { Bookmarks } from '#web/entities/social/Bookmarks.tsx';
import { OwnPoints } from '#web/features/leaderboard/OwnPoints.tsx';
import { ProgressList } from '#web/features/learning/ProgressList.tsx';
import { isProfilePage, ProfileLayout } from '#web/features/profile/ProfileLayout.tsx';
import { ShownSection, useHiddenNote, type SectionProps } from '#web/features/profile/sections.tsx';
import { passportSections } from '#web/features/profile/view.ts';
import { Badges, Certifications } from '#web/features/skills/passport/Credentials.tsx';
import { Experiences } from '#web/features/skills/passport/Experiences.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { NotFoundPage } from './ProblemPages.tsx';

const pathTo = (page: string) => `/me/${page}`;

export default function OwnProfilePage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  const params = useParams();
  const page = `${params.page}/${params['*']}`.replace(/\/+$/, '');
  const address: ProfileAddress = { handle: `~${user.id}`, view: 'own' };
  const query = useQuery(queryOf(getColleague, address));

  const ownTabs = [
    {
      page: 'in-progress',
      label: t('learning.states.in_progress'),
      content: <ProgressList state="in_progress" />,
    },
    { page: 'content/bookmarks', label: t('profilePage.bookmarks'), content: <Bookmarks /> },
    canUse(listOwnPoints) && {
      page: 'points',
      label: t('leaderboard.points'),
      content: <OwnPoints />,
    },
    // These two are pages of their own.
    canUse(getWallet) && { page: 'skill-coins', label: t('wallet.title'), content: null },
    canUse(getOwnSubscription) && {
      page: 'my-subscription',
      label: t('billing.subscription'),
      content: null,
    },
  ].filter((tab) => tab !== false);
  if (!isProfilePage(page) && !ownTabs.some((tab) => tab.page === page)) return <NotFoundPage />;

  return (
    <Loaded query={query} isPage>
      {(profile) => (
        <ProfileLayout
          view={{ profile, address, pathTo, isOwn: true }}
          page={page}
          Part={OwnSection}
          ownTabs={ownTabs}
        />
      )}
    </Loaded>
  );
}

const OwnSection = (props: SectionProps) =>
  passportSections.some((key) => key === props.section) ? (
    <PassportSection {...props} />
  ) : (
    <ShownSection {...props} />
  );

/** The passport's own parts, in which those who may can add and edit. */
function PassportSection({ view, section }: SectionProps) {
  const note = useHiddenNote(view, section);
  const query = useQuery(queryOf(getPassport, {}));
  return (
    <Loaded query={query}>
      {({ badges, credentials, experiences }) => {
        if (section === 'experiences') return <Experiences experiences={experiences} note={note} />;
        const isBadges = section === 'badges';
        const held = credentials.filter(({ kind }) => (kind === 'badge') === isBadges);
        return isBadges ? (
          <Badges earned={badges} credentials={held} note={note} />
        ) : (
          <Certifications credentials={held} note={note} />
        );
      }}
    </Loaded>
  );
}
