import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { getColleague, type ProfileAddress } from '#contract/profile-pages.ts';
import { handleIn, idIn } from '#rules/handles.ts';
import { isProfilePage, ProfileLayout } from '#web/features/profile/ProfileLayout.tsx';
import { ShownSection } from '#web/features/profile/sections.tsx';
import { problemOf } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { NotFoundPage } from './ProblemPages.tsx';

export default function ProfilePage() {
  const { user } = useSignedIn();
  const { handle: segment = '', '*': rest = '' } = useParams();
  const page = rest.replace(/\/$/, '') || 'overview';
  const handle = idIn(segment) ? segment : (handleIn(segment) ?? '');
  const isPreview = handle === user.handle || idIn(handle) === user.id;
  const address: ProfileAddress = { handle, view: isPreview ? 'colleague' : 'own' };
  const isKnown = handle !== '' && isProfilePage(page);
  const query = useQuery({ ...queryOf(getColleague, address), enabled: isKnown });
  if (!isKnown || problemOf(query.error)?.code === 'notFound') return <NotFoundPage />;

  const pathTo = (next: string) => `/${segment}/${next}`;
  return (
    <Loaded query={query} isPage>
      {(profile) => (
        <ProfileLayout
          key={profile.id}
          view={{ profile, address, pathTo, isOwn: false }}
          page={page}
          Part={ShownSection}
        />
      )}
    </Loaded>
  );
}
