import { Badge, Box, Card, Group, SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Standing } from '#contract/career-search.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { MatchBadge } from '#web/entities/match/MatchBadge.tsx';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { WideDialog } from '#web/ui/Dialog.tsx';
import { Loading } from '#web/ui/states.tsx';
import { Marks } from './MarkButtons.tsx';

const OwnMatch = lazy(async () => ({
  default: (await import('#web/entities/match/OwnMatch.tsx')).OwnMatch,
}));

export const TileGrid = ({ children }: { children: ReactNode }) => (
  <SimpleGrid minColWidth="min(290px, 100%)" autoFlow="auto-fill">
    {children}
  </SimpleGrid>
);

interface Props {
  type: CareerType;
  item: Standing;
  title: string;
  to: string;
  picture?: ReactNode;
  /** A few facts, shown under the title. Empty ones are left out. */
  facts: (string | null | false)[];
  description: string;
  badges?: ReactNode;
  /** The match dialog's content, for a mentor. The other types have their own. */
  explanation?: ReactNode;
  children?: ReactNode;
}

/** One role, vacancy, project or mentor in a list. Its score opens the match dialog. */
export function CareerTile(props: Props) {
  const { t } = useTranslation();
  const { type, item, title, to, picture, facts, description, badges, children } = props;
  const { id, match, preferences } = item;
  const [isExplaining, setIsExplaining] = useState(false);
  const explanation = type === 'mentorship' ? props.explanation : <OwnMatch type={type} id={id} />;
  const met = preferences.filter(({ fit }) => fit === 'met').length;

  return (
    <>
      <Card component="article" padding="md" pb="xs">
        <Group wrap="nowrap" gap="sm" align="flex-start">
          {picture}
          <Box miw={0} flex={1}>
            <Text fw={650} lh={1.35} dir="auto" style={{ overflowWrap: 'anywhere' }}>
              <Link to={to} className="stretched">
                {title}
              </Link>
            </Text>
            <Text size="xs" c="dimmed" lineClamp={2} mt={2}>
              {joinFacts(facts)}
            </Text>
          </Box>
          {match &&
            (explanation ? (
              <UnstyledButton
                pos="relative"
                bdrs="50%"
                m={-6}
                title={t('career.explain')}
                aria-label={t('career.explainTitle', { title, score: match.score })}
                onClick={() => setIsExplaining(true)}
              >
                <MatchRing {...match} />
              </UnstyledButton>
            ) : (
              <Box m={-6} style={{ pointerEvents: 'none' }}>
                <MatchRing {...match} />
              </Box>
            ))}
        </Group>
        <Text size="sm" c="dimmed" lineClamp={2} my="xs" dir="auto">
          {description}
        </Text>
        {children}
        <Group gap={6} mt="auto">
          {badges}
          {preferences.length > 0 && (
            <Badge color={met === preferences.length ? 'green' : 'gray'} variant="dot">
              {t('preferences.met', { met, count: preferences.length })}
            </Badge>
          )}
        </Group>
        <Group justify="space-between" gap="xs" mt={6} me={-6} wrap="nowrap">
          <MatchBadge level={match?.level ?? null} flex="0 1 auto" />
          <Marks type={type} id={id} title={title} standing={item} />
        </Group>
      </Card>
      {isExplaining && (
        <WideDialog
          size={1100}
          title={t('career.matchWith', { title })}
          onClose={() => setIsExplaining(false)}
        >
          <Suspense fallback={<Loading />}>{explanation}</Suspense>
        </WideDialog>
      )}
    </>
  );
}
