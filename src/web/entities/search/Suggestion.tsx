import { Group, Text } from '@mantine/core';
import {
  IconBooks,
  IconBriefcase,
  IconBroadcast,
  IconBulb,
  IconIdBadge2,
  IconRocket,
  IconUser,
  IconUsersGroup,
  type Icon,
} from '@tabler/icons-react';
import { t } from 'i18next';
import type { SearchResult } from '#contract/search.ts';
import type { SearchType } from '#rules/search.ts';
import { cardIcons } from '#web/entities/card/kinds.ts';
import { Highlighted } from './Highlighted.tsx';

export const resultIcons: Record<SearchType, Icon> = {
  card: IconBooks,
  person: IconUser,
  channel: IconBroadcast,
  group: IconUsersGroup,
  skill: IconBulb,
  job_role: IconIdBadge2,
  job_vacancy: IconBriefcase,
  project: IconRocket,
};

export function ResultIcon({ result, size }: { result: SearchResult; size: number }) {
  const Picture = result.card ? cardIcons[result.card.cardType] : resultIcons[result.type];
  return <Picture size={size} stroke={1.7} style={{ flex: 'none' }} aria-hidden />;
}

function kindOf({ type, card, text }: SearchResult): string {
  if (card) return t(`content.types.${card.cardType}`);
  // Colleagues can share a name.
  return (type === 'person' && text) || t(`search.kinds.${type}`);
}

/** A result on one line. */
export function Suggestion({ result }: { result: SearchResult }) {
  return (
    // Its text must not widen a list that scrolls.
    <Group component="span" gap="md" wrap="nowrap" w="100%" style={{ contain: 'inline-size' }}>
      <ResultIcon result={result} size={18} />
      <Text component="span" truncate flex={1} inherit>
        <bdi>
          <Highlighted text={result.title} highlights={result.titleHighlights} />
        </bdi>
      </Text>
      <Text component="span" size="xs" truncate maw="35%">
        {kindOf(result)}
      </Text>
    </Group>
  );
}
