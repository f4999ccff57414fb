import { Anchor, Button, Card, Group, Stack, Switch, Text, Title } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  getOwnApplication,
  type OwnApplication,
  shareApplication,
} from '#contract/applications.ts';
import { isIn, openStates } from '#rules/applications.ts';
import { paths } from '#rules/paths.ts';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { ApplicationPanel } from './ApplicationPanel.tsx';
import { ApplyDialog, InformedNotice, managerNames, ReleaseNotice } from './ApplyDialog.tsx';
import { ConfirmedSkills, Said } from './History.tsx';
import { MoveActions } from './MoveActions.tsx';
import { StateBadge } from './StateBadge.tsx';

interface Props {
  opportunity: { id: number; title: string; applyUrl?: string | null };
}

/** What the reader can do about a project or vacancy, and where their application stands. */
export function ApplyPanel({ opportunity }: Props) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getOwnApplication, { opportunityId: opportunity.id }));
  return (
    <Loaded query={query}>
      {(own) => (
        <Card component="section" aria-label={t('applications.yours')}>
          <Stack gap="sm">
            {own.application && <Standing {...own} application={own.application} />}
            {(!own.application || own.application.state === 'withdrawn') && (
              <FirstStep opportunity={opportunity} own={own} />
            )}
          </Stack>
        </Card>
      )}
    </Loaded>
  );
}

function FirstStep({ opportunity, own }: Props & { own: OwnApplication }) {
  const { t } = useTranslation();
  const [isApplying, setIsApplying] = useState(false);
  const { firstState, obstacle, missingCertificate, isFull } = own;

  if (obstacle === 'appliesElsewhere' && opportunity.applyUrl)
    return (
      <>
        <Button
          component="a"
          href={opportunity.applyUrl}
          target="_blank"
          rel="noopener noreferrer"
          rightSection={<IconExternalLink size={16} aria-hidden />}
        >
          {t('applications.applyElsewhere')}
        </Button>
        <Text size="sm" c="dimmed">
          {t('applications.obstacles.appliesElsewhere')}
        </Text>
      </>
    );
  if (obstacle === 'certificateNeeded' && missingCertificate)
    return <MissingCertificate card={missingCertificate} />;
  if (obstacle && obstacle !== 'certificateNeeded')
    return (
      <Text size="sm" c="dimmed">
        {t(`applications.obstacles.${obstacle}`)}
      </Text>
    );

  const way = firstState === 'applied' ? 'apply' : 'join';
  return (
    <>
      <Button onClick={() => setIsApplying(true)}>{t(`applications.${way}.action`)}</Button>
      <Text size="sm" c="dimmed">
        {t(isFull ? 'applications.full' : `applications.${way}.text`)}
      </Text>
      {isApplying && (
        <ApplyDialog opportunity={opportunity} own={own} onClose={() => setIsApplying(false)} />
      )}
    </>
  );
}

function MissingCertificate({ card }: { card: { slug: string; title: string } }) {
  const { t } = useTranslation();
  return (
    <>
      <Text size="sm">{t('problems.certificateNeeded', { title: card.title })}</Text>
      <Button component={Link} to={paths.card(card)} variant="light">
        {t('applications.getCertificate')}
      </Button>
    </>
  );
}

type Sent = OwnApplication & { application: NonNullable<OwnApplication['application']> };

function Standing({
  application,
  managers,
  needsRelease,
  missingCertificate,
  informedManagers,
  isFull,
}: Sent) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const share = useAction(shareApplication);
  const mayShare = useCanUse()(shareApplication);
  const { id, state, history, isShared } = application;
  const last = history.at(-1);
  const isShutOut = state === 'pendingconfirmation' && isFull;
  const isMyTurn = state === 'pendingconfirmation' || state === 'approved';

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Title order={2} size="h3">
          {t('applications.yours')}
        </Title>
        {last?.reason === 'closed' ? <PhaseBadge phase="closed" /> : <StateBadge state={state} />}
      </Group>
      <div>
        <Text size="sm">
          {state === 'pending' && managers.length > 0
            ? t('applications.waitsFor', { names: managerNames(managers) })
            : t(isShutOut ? 'applications.invitedButFull' : `applications.standing.${state}`)}
        </Text>
        {last && last.party !== 'applicant' && <Said {...last} />}
      </div>
      <ConfirmedSkills skills={application.confirmedSkills} />
      {state === 'pendingconfirmation' && (
        <Text size="sm" c="dimmed">
          {t('applications.whatOwnersSee')}
        </Text>
      )}
      {needsRelease && (state === 'pendingconfirmation' || state === 'applied') && (
        <ReleaseNotice after={state === 'applied' ? 'approval' : 'accepting'} managers={managers} />
      )}
      {isMyTurn && missingCertificate && <MissingCertificate card={missingCertificate} />}
      <MoveActions application={application} cannotAccept={isShutOut} />
      {mayShare && (isShared || (managers.length > 0 && isIn(openStates, state))) && (
        <Switch
          label={t('applications.share')}
          checked={share.isPending ? share.variables.isShared : isShared}
          onChange={(event) => share.mutate({ id, isShared: event.currentTarget.checked })}
        />
      )}
      {isIn(openStates, state) && <InformedNotice informedManagers={informedManagers} />}
      <Anchor component="button" size="sm" ta="start" onClick={() => setIsOpen(true)}>
        {t('applications.showHistory')}
      </Anchor>
      {isOpen && <ApplicationPanel id={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
