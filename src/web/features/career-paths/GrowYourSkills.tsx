import {
  Anchor,
  Badge,
  Box,
  Button,
  Card,
  Group,
  Progress,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import { IconCheck, IconPlus, IconTrendingUp } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listSkillsToGrow, type SkillToGrow } from '#contract/career-paths.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { setGoal } from '#contract/goals.ts';
import { paths } from '#rules/paths.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import { AllClear, Loaded, NothingYet } from '#web/ui/states.tsx';

type Aspiration = OutputOf<typeof listSkillsToGrow>['aspirations'][number];

export function GrowYourSkills() {
  const { t } = useTranslation();
  const isOn = useCanUse()(listSkillsToGrow);
  const query = useQuery({ ...queryOf(listSkillsToGrow, {}), enabled: isOn });
  if (!isOn) return null;
  return (
    <Section title={t('grow.title')} description={t('grow.text')}>
      <Loaded query={query}>
        {({ items, aspirations }) => {
          if (aspirations.length === 0) return <NothingYet text={t('grow.noAspirations')} />;
          if (items.length === 0) return <AllClear text={t('grow.nothingLeft')} />;
          return (
            <Card padding={0} className="divided">
              <SimpleGrid
                minColWidth={240}
                autoFlow="auto-fit"
                p="md"
                spacing="xl"
                verticalSpacing="md"
              >
                {aspirations.map((aspiration) => (
                  <Outlook key={aspiration.id} {...aspiration} count={items.length} />
                ))}
              </SimpleGrid>
              <Box component="ol" className="divided" m={0} p={0}>
                {items.map((skill) => (
                  <SkillRow key={skill.id} skill={skill} aspirations={aspirations} />
                ))}
              </Box>
            </Card>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Outlook({ title, now, after, count }: Aspiration & { count: number }) {
  const { t } = useTranslation();
  return (
    <Stack gap={6}>
      <Text size="sm" fw={650} dir="auto">
        {title}
      </Text>
      <Progress.Root bg="var(--track)" aria-hidden>
        <Progress.Section value={now.exactScore} color="brand.6" withAria={false} />
        <Progress.Section
          value={after.exactScore - now.exactScore}
          color="brand.3"
          striped
          withAria={false}
        />
      </Progress.Root>
      <Text size="xs" c="dimmed">
        {t('grow.outlook', { now: now.score, after: after.score, count })}
      </Text>
    </Stack>
  );
}

function SkillRow({ skill, aspirations }: { skill: SkillToGrow; aspirations: Aspiration[] }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { id, name, heldLevel, level, gains, content, isGoal } = skill;
  const mayAdd = useCanUse()(setGoal);
  const add = useAction(setGoal, () => confirmDone(t('grow.added', { skill: name })));

  return (
    <Group component="li" px="md" py="sm" align="flex-start" style={{ rowGap: 8 }}>
      <Box flex="2 1 13rem" miw={0}>
        <SkillLink skill={skill} />
        <Group gap="xs" style={{ rowGap: 2 }}>
          <LevelBars held={heldLevel} needed={level} />
          <Text size="xs" c="dimmed">
            {t(heldLevel > 0 ? 'routes.fromLevel' : 'routes.needsLevel', {
              held: nameOf(heldLevel),
              needed: nameOf(level),
            })}
          </Text>
        </Group>
      </Box>
      <Stack flex="2 1 13rem" gap={4} miw={0} pt={2}>
        {gains.map(({ roleId, points }) => (
          <Group key={roleId} gap="xs" wrap="nowrap">
            <Badge
              color="green"
              flex="none"
              leftSection={<IconTrendingUp size={12} className="directional" aria-hidden />}
            >
              {t('grow.points', { points: formatNumber(points), count: points })}
            </Badge>
            <Text size="xs" dir="auto">
              {aspirations.find((one) => one.id === roleId)?.title}
            </Text>
          </Group>
        ))}
      </Stack>
      <Stack flex="3 1 15rem" gap={4} miw={0} pt={2}>
        {content.map((card) => (
          <div key={card.id}>
            <Anchor component={Link} to={paths.card(card)} size="sm" display="block" dir="auto">
              {card.title}
            </Anchor>
            <Text size="xs" c="dimmed">
              {t('grow.teaches', {
                kind: typeAndDuration(card),
                level: nameOf(card.skills.find((one) => one.id === id)?.level ?? 0),
              })}
            </Text>
          </div>
        ))}
        {content.length === 0 && (
          <Text size="xs" c="dimmed">
            {t('grow.noContent')}
          </Text>
        )}
      </Stack>
      {mayAdd && (
        // One button for both states, so that it keeps the focus.
        <Button
          variant={isGoal ? 'light' : 'default'}
          size="xs"
          miw={140}
          leftSection={
            isGoal ? <IconCheck size={14} aria-hidden /> : <IconPlus size={14} aria-hidden />
          }
          aria-label={t(isGoal ? 'grow.isGoalFor' : 'grow.makeGoalFor', { skill: name })}
          aria-disabled={isGoal}
          onClick={() => !isGoal && add.mutate({ skillId: id, level })}
        >
          {t(isGoal ? 'grow.isGoal' : 'grow.makeGoal')}
        </Button>
      )}
    </Group>
  );
}
