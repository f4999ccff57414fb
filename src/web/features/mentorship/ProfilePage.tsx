import { Button, Card, Group, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  getMentor,
  getMentorshipSetup,
  getOwnMentorProfile,
  pauseMentoring,
  removeMentorProfile,
} from '#contract/mentors.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ProfileForm } from './ProfileForm.tsx';

export default function ProfilePage() {
  const { t } = useTranslation();
  const mayView = useCanUse()(getMentor);
  const setupQuery = useQuery(queryOf(getMentorshipSetup, {}));
  // Not fetched again behind the form's back, since a newer version would start the form afresh.
  const query = useQuery({
    ...queryOf(getOwnMentorProfile, {}),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return (
    <Loaded query={query} isPage>
      {({ profile }) => (
        <Page
          isNarrow
          title={t(profile ? 'mentorProfile.title' : 'mentorProfile.become')}
          description={t('mentorProfile.text')}
          back={{ to: paths.myMentorships, label: t('mentorship.mine') }}
          actions={
            profile &&
            mayView && (
              <Button component={Link} to={paths.mentor(profile)} variant="default">
                {t('mentorProfile.view')}
              </Button>
            )
          }
        >
          {profile && <Pause isPaused={profile.isPaused} />}
          <Loaded query={setupQuery}>
            {(setup) => <ProfileForm key={profile?.version} setup={setup} profile={profile} />}
          </Loaded>
          {profile && <Removal hasMentees={profile.freePlaces < profile.capacity} />}
        </Page>
      )}
    </Loaded>
  );
}

function Pause({ isPaused }: { isPaused: boolean }) {
  const { t } = useTranslation();
  const pause = useAction(pauseMentoring, (_, input) =>
    confirmDone(t(input.isPaused ? 'mentorProfile.paused' : 'mentorProfile.resumed')),
  );
  return (
    <Card>
      <Switch
        label={t('mentorProfile.taking')}
        description={t('mentorProfile.takingText')}
        checked={!(pause.isPending ? pause.variables.isPaused : isPaused)}
        onChange={(event) => pause.mutate({ isPaused: !event.currentTarget.checked })}
      />
    </Card>
  );
}

function Removal({ hasMentees }: { hasMentees: boolean }) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const remove = useAction(removeMentorProfile, () => confirmDone(t('mentorProfile.removed')));
  return (
    <Card>
      <Group justify="space-between">
        <Stack gap={2} flex="1 1 16rem">
          <Text fw={600} size="sm">
            {t('mentorProfile.stop')}
          </Text>
          <Text size="sm" c="dimmed">
            {t(hasMentees ? 'problems.mentorHasMentees' : 'mentorProfile.stopText')}
          </Text>
        </Stack>
        <Button variant="light" color="red" disabled={hasMentees} onClick={() => setAsking(true)}>
          {t('mentorProfile.remove')}
        </Button>
      </Group>
      {isAsking && (
        <ConfirmDialog
          title={t('mentorProfile.removeTitle')}
          text={t('mentorProfile.stopText')}
          confirmLabel={t('mentorProfile.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({})}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}
