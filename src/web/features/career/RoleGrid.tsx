import { Badge, Box, Card, Group, SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { RankedRole } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { matchColours, MatchRing } from '#web/entities/match/MatchRing.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';

export function RoleGrid({ roles }: { roles: RankedRole[] }) {
  const { t } = useTranslation();
  return (
    <>
      <SimpleGrid minColWidth={290} autoFlow="auto-fill">
        {roles.map(({ id, title, family, description, match, isCurrentRole }) => (
          <Card key={id} component="article" padding="md">
            <Group wrap="nowrap" justify="space-between" gap="xs">
              <Box miw={0}>
                <Text fw={650} lh={1.35} dir="auto">
                  <Link to={paths.role(id)} className="stretched">
                    {title}
                  </Link>
                </Text>
                <Text size="xs" c="dimmed" lineClamp={1} dir="auto">
                  {family}
                </Text>
              </Box>
              {match && (
                <Box style={{ pointerEvents: 'none' }}>
                  <MatchRing {...match} />
                </Box>
              )}
            </Group>
            <Text size="sm" c="dimmed" lineClamp={2} mt={4} mb="sm" dir="auto">
              {description}
            </Text>
            <Group gap={6} mt="auto">
              <Badge color={matchColours[match?.level ?? 'low']}>
                {t(match ? `career.levels.${match.level}` : 'career.noScore')}
              </Badge>
              {isCurrentRole && <Badge color="gray">{t('career.currentRole')}</Badge>}
            </Group>
          </Card>
        ))}
      </SimpleGrid>
      <TaxonomyCredit sources={roles.map(({ source }) => source)} />
    </>
  );
}
