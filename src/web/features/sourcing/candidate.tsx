import { ActionIcon, Avatar, Badge, Button, Group, Text } from '@mantine/core';
import { IconStar, IconStarFilled } from '@tabler/icons-react';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { type Candidate, setShortlisted } from '#contract/sourcing.ts';
import { candidateCode } from '#rules/sourcing.ts';
import { StateBadge } from '#web/entities/application/StateBadge.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { useAction } from '#web/lib/queries.ts';

/** Whose candidates they are, and what counts towards their match. */
export interface Scope {
  vacancyId: number;
  evidence: 'all' | 'verified';
}

export const nameOf = ({ id, person }: Pick<Candidate, 'id' | 'person'>) =>
  person?.name ?? t('sourcing.candidateCode', { code: candidateCode(id) });

/** `children` replaces the plain name, to make it a button. */
export function CandidateLine({
  candidate,
  showsDepartment,
  children,
}: {
  candidate: Candidate;
  showsDepartment: boolean;
  children?: ReactNode;
}) {
  const { person } = candidate;
  if (person) {
    const detail = joinFacts([person.jobTitle, showsDepartment && person.unit, person.location]);
    return (
      <PersonLine name={person.name} detail={detail}>
        {children}
      </PersonLine>
    );
  }
  return (
    <Group gap="sm" wrap="nowrap">
      <Avatar size={34} aria-hidden />
      <Text size="sm" fw={600}>
        {children ?? nameOf(candidate)}
      </Text>
    </Group>
  );
}

export function CandidateBadges({ candidate }: { candidate: Candidate }) {
  const { state, hasCertificate } = candidate;
  return (
    <>
      {state && <StateBadge state={state} />}
      {hasCertificate !== null && (
        <Badge color={hasCertificate ? 'green' : 'orange'}>
          {t(hasCertificate ? 'sourcing.hasCertificate' : 'sourcing.lacksCertificate')}
        </Badge>
      )}
    </>
  );
}

export function ShortlistButton({
  vacancyId,
  candidate,
  hasLabel,
}: {
  vacancyId: number;
  candidate: Candidate;
  hasLabel?: boolean;
}) {
  const { id: candidateId, isShortlisted } = candidate;
  const change = useAction(setShortlisted);
  const Star = isShortlisted ? IconStarFilled : IconStar;
  const toggle = {
    'aria-label': t('sourcing.shortlistName', { name: nameOf(candidate) }),
    'aria-pressed': isShortlisted,
    onClick: () => change.mutate({ vacancyId, candidateId, isShortlisted: !isShortlisted }),
  };
  const star = (
    <Star
      size={18}
      color={isShortlisted ? 'var(--mantine-color-orange-6)' : undefined}
      aria-hidden
    />
  );

  return hasLabel ? (
    <Button variant="default" leftSection={star} {...toggle}>
      {t('sourcing.shortlist')}
    </Button>
  ) : (
    <ActionIcon variant="subtle" size="lg" color="gray" title={t('sourcing.shortlist')} {...toggle}>
      {star}
    </ActionIcon>
  );
}
