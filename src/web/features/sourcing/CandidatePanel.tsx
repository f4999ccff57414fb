import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { compareCandidates, type ExplainedCandidate } from '#contract/sourcing.ts';
import { MatchTable } from '#web/entities/match/MatchTable.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { CandidateBadges, nameOf, type Scope, ShortlistButton } from './candidate.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { Notes } from './Notes.tsx';
import { PersonFacts } from './PersonFacts.tsx';

export function CandidatePanel({
  candidateId,
  onClose,
  ...scope
}: Scope & { candidateId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(compareCandidates, { ...scope, candidates: String(candidateId) }));
  const candidate = query.data?.items[0];
  return (
    <SidePanel
      position="right"
      size="lg"
      title={candidate ? nameOf(candidate) : t('sourcing.candidate')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {() =>
          candidate ? (
            <Details {...scope} candidate={candidate} />
          ) : (
            <NothingYet text={t('problems.candidateNotAvailable')} />
          )
        }
      </Loaded>
    </SidePanel>
  );
}

function Details({ vacancyId, evidence, candidate }: Scope & { candidate: ExplainedCandidate }) {
  const { t } = useTranslation();
  const [isInviting, setIsInviting] = useState(false);
  return (
    <Stack gap="lg">
      <Group gap="xs">
        {candidate.mayInvite && (
          <Button onClick={() => setIsInviting(true)}>{t('sourcing.invite.action')}</Button>
        )}
        <ShortlistButton hasLabel vacancyId={vacancyId} candidate={candidate} />
        <CandidateBadges candidate={candidate} />
      </Group>
      {candidate.person && <PersonFacts person={candidate.person} />}
      <Text size="sm" c="dimmed">
        {evidence === 'verified'
          ? t('sourcing.verifiedText', { score: candidate.fullScore ?? 0 })
          : t('sourcing.sameText')}
      </Text>
      <MatchTable match={candidate.explanation} />
      <Notes vacancyId={vacancyId} candidateId={candidate.id} />
      {isInviting && (
        <InviteDialog
          vacancyId={vacancyId}
          candidates={[candidate]}
          onClose={() => setIsInviting(false)}
        />
      )}
    </Stack>
  );
}
