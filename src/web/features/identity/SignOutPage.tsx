import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { paths } from '#rules/paths.ts';
import { useSession } from '#web/lib/session.ts';
import { leave } from '#web/lib/sign-out.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function SignOutPage() {
  const { t } = useTranslation();
  const { user, challenge } = useSession();
  const isSignedIn = Boolean(user ?? challenge);
  // As a query it runs once, and a failure is shown with a way to try again.
  const leaving = useQuery({
    queryKey: ['leave'],
    queryFn: () => leave('explicit'),
    enabled: isSignedIn,
  });
  if (!isSignedIn) return <Navigate to={`${paths.signIn}?is_explicit_logout=true`} replace />;
  return (
    <PublicPage title={t('identity.signingOut')}>
      <Loaded query={leaving}>{() => null}</Loaded>
    </PublicPage>
  );
}
