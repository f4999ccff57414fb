import { Anchor, Box, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getSkillReach, listSkillHolders } from '#contract/skill-directory.ts';
import { getSkillsGraph } from '#contract/skills-graph.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { VerifiedMark } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';

export function Holders({ skillId }: { skillId: number }) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const list = useList(listSkillHolders, { id: skillId });
  const hasGraph = useCanUse()(getSkillsGraph);
  const higher = levels
    .slice(1)
    .map(
      ({ level, name }) =>
        [
          String(level),
          level < levels.length ? t('skillPage.atLeast', { level: name }) : name,
        ] as const,
    );

  return (
    <Section title={t('skillPage.holders')}>
      <Reach skillId={skillId} />
      <List
        list={list}
        search={t('skillPage.searchHolders')}
        choices={[
          {
            name: 'atLeast',
            label: t('skills.level'),
            options: [['', t('skillPage.anyLevel')], ...higher],
          },
          {
            name: 'evidence',
            label: t('skills.evidenceTitle'),
            options: [
              ['', t('skillPage.anyEvidence')],
              ['verified', t('skillPage.verifiedOnly')],
            ],
          },
        ]}
        empty={{ icon: IconUsers, title: t('skillPage.noHolders') }}
      >
        {(people) => (
          <Card padding={0} className="divided">
            {people.map(({ id, name, jobTitle, level, isVerified }) => (
              <Group key={id} px="md" py="sm" gap="xs" justify="space-between" wrap="nowrap">
                <PersonLine name={name} detail={jobTitle}>
                  {hasGraph ? (
                    <Anchor
                      component={Link}
                      to={paths.skillsGraph({ kind: 'person', id })}
                      inherit
                      c="inherit"
                    >
                      {name}
                    </Anchor>
                  ) : (
                    name
                  )}
                </PersonLine>
                <Group gap="xs" flex="none">
                  {isVerified && <VerifiedMark size={18} />}
                  <Text size="sm">{nameOf(level)}</Text>
                  <Box visibleFrom="xs">
                    <LevelBars held={level} />
                  </Box>
                </Group>
              </Group>
            ))}
          </Card>
        )}
      </List>
    </Section>
  );
}

function Reach({ skillId }: { skillId: number }) {
  const { t } = useTranslation();
  const { levels } = useLevels();
  const { items = [] } = useQuery(queryOf(getSkillReach, { id: skillId })).data ?? {};
  const most = Math.max(...items.map(({ people }) => people));
  if (items.length === 0) return null;

  return (
    <Card padding="md">
      <Stack gap="xs">
        {levels.toReversed().map(({ level, name }) => {
          const { people = 0, verified = 0 } = items.find((item) => item.level === level) ?? {};
          return (
            <div key={level}>
              <Group justify="space-between" gap="xs">
                <Text size="sm" fw={600}>
                  {name}
                </Text>
                <Text size="sm" c="dimmed">
                  {t('skillPage.reach', { count: people, verified })}
                </Text>
              </Group>
              <Progress.Root aria-hidden>
                <Progress.Section
                  value={(100 * verified) / most}
                  color="brand.7"
                  withAria={false}
                />
                <Progress.Section
                  value={(100 * (people - verified)) / most}
                  color="brand.3"
                  withAria={false}
                />
              </Progress.Root>
            </div>
          );
        })}
      </Stack>
    </Card>
  );
}
