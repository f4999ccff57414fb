import { Stack, ThemeIcon } from '@mantine/core';
import { IconBuilding, IconCompass } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { loadSample } from '#contract/installation.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { restartAt, useSession } from '#web/lib/session.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';
import { SetUpForm } from './SetUpForm.tsx';

export default function WelcomePage() {
  const { t } = useTranslation();
  const { organisation, isEmptyInstallation } = useSession();
  const token = useLocation().hash.slice(1);
  const [isSettingUp, setSettingUp] = useState(false);
  const sample = useMutation({
    mutationFn: () => call(loadSample, { token }),
    onSuccess: () => restartAt(paths.signIn),
  });

  if (organisation) return <Navigate to="/" replace />;
  if (!isEmptyInstallation)
    return (
      <PublicPage title={t('shell.notAvailable')} description={t('problems.noOrganisation')} />
    );
  if (!token) return <PublicPage title={t('welcome.title')} description={t('welcome.needsLink')} />;

  if (isSettingUp) {
    return (
      <PublicPage title={t('welcome.setUp')} description={t('welcome.formText')}>
        <SetUpForm token={token} onBack={() => setSettingUp(false)} />
      </PublicPage>
    );
  }

  return (
    <PublicPage title={t('welcome.title')} description={t('welcome.text')}>
      {sample.isPending ? (
        <Working label={t('welcome.loadingSample')} />
      ) : (
        <Stack gap="sm">
          <ChoiceCard
            picture={
              <ThemeIcon size={44}>
                <IconBuilding stroke={1.6} aria-hidden />
              </ThemeIcon>
            }
            title={t('welcome.setUp')}
            text={t('welcome.setUpText')}
            onClick={() => setSettingUp(true)}
          />
          <ChoiceCard
            picture={
              <ThemeIcon size={44} variant="light">
                <IconCompass stroke={1.6} aria-hidden />
              </ThemeIcon>
            }
            title={t('welcome.sample')}
            text={t('welcome.sampleText')}
            onClick={() => sample.mutate()}
          />
        </Stack>
      )}
      {sample.isError && <ErrorNotice>{errorText(sample.error)}</ErrorNotice>}
    </PublicPage>
  );
}
