import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Mentorship } from '#contract/mentorships.ts';
import type { Side } from '#rules/mentorship.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { WrittenText } from '#web/ui/WrittenText.tsx';

export function useNameOf({ side, partner }: Mentorship) {
  const { user } = useSignedIn();
  return (other: Side) => (other === side ? user.name : partner.name);
}

interface Props {
  pair: Mentorship;
  by: Side;
  at?: string | null;
  text: string;
  /** Follows the date. */
  detail?: string;
  /** Beside the name. */
  children?: ReactNode;
}

/** A row with what one of the two wrote. */
export function Said({ pair, by, at, text, detail, children }: Props) {
  const nameOf = useNameOf(pair);
  const { date } = useDates();
  return (
    <Stack p="md" gap="xs">
      <Group justify="space-between" gap="xs">
        <PersonLine name={nameOf(by)} detail={joinFacts([at && date(at), detail])} />
        {children}
      </Group>
      {text && <WrittenText size="sm">{text}</WrittenText>}
    </Stack>
  );
}
