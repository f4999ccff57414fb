import { IconEyeOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { getOwnSubscription } from '#contract/billing.ts';
import { getColleague, type ProfileAddress } from '#contract/profile-pages.ts';
import { handleIn, idIn } from '#rules/handles.ts';
import { paths } from '#rules/paths.ts';
import { isProfilePage, ProfileLayout } from '#web/features/profile/ProfileLayout.tsx';
import { ShownSection } from '#web/features/profile/sections.tsx';
import { problemOf } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { NotFoundPage } from './ProblemPages.tsx';

export default function ProfilePage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  const { handle: segment = '', '*': rest = '' } = useParams();
  const page = rest.replace(/\/$/, '') || 'overview';
  const handle = idIn(segment) ? segment : (handleIn(segment) ?? '');
  const isPreview = handle === user.handle || idIn(handle) === user.id;
  const address: ProfileAddress = { handle, view: isPreview ? 'colleague' : 'own' };
  const isSubscription = page === 'my-subscription' && canUse(getOwnSubscription);
  const isKnown = handle !== '' && (isProfilePage(page) || isSubscription);
  const query = useQuery({ ...queryOf(getColleague, address), enabled: isKnown });
  if (!isKnown || problemOf(query.error)?.code === 'notFound') return <NotFoundPage />;
  if (isSubscription && isPreview) return <Navigate to={paths.mySubscription} replace />;

  const hidden = <Empty icon={IconEyeOff} title={t('billing.private')} />;
  const pathTo = (next: string) => `/${segment}/${next}`;
  return (
    <Loaded query={query} isPage>
      {(profile) => (
        <ProfileLayout
          key={profile.id}
          view={{ profile, address, pathTo, isOwn: false }}
          page={page}
          Part={ShownSection}
          ownTabs={
            isSubscription ? [{ page, label: t('billing.subscription'), content: hidden }] : []
          }
        />
      )}
    </Loaded>
  );
}
