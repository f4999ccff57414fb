import { Anchor, Badge, Box, Group, Progress, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { RouteStep, Stop } from '#contract/career-paths.ts';
import type { GapSize } from '#rules/career-paths/explain-route.ts';
import { searchPath } from '#rules/career-search.ts';
import { paths } from '#rules/paths.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';

const skillsShown = 6;
const gapColours: Record<GapSize, string> = {
  none: 'green',
  small: 'green',
  medium: 'blue',
  large: 'orange',
};

const Note = ({ children }: { children: string }) => (
  <Text size="sm" c="dimmed">
    {children}
  </Text>
);

/** `after` names the stop before, if that is not where the reader is now. */
export function Gap({ gap, after }: { gap: RouteStep['gap']; after: string | undefined }) {
  const { t } = useTranslation();
  const { size, skillIds, match } = gap;
  if (!match) return <Note>{t('routes.noRequirements')}</Note>;
  const { score } = match;
  return (
    <Stack gap={8}>
      <Group gap="xs">
        <Badge color={gapColours[size]}>{t(`routes.gaps.${size}`)}</Badge>
        <Text size="sm">{t('routes.toLearn', { count: skillIds.length })}</Text>
      </Group>
      <Progress value={score} color={`${gapColours[size]}.5`} bg="var(--track)" aria-hidden />
      <Text size="xs" c="dimmed">
        {after ? t('routes.matchAfter', { score, after }) : t('routes.matchToday', { score })}
      </Text>
    </Stack>
  );
}

export function MissingSkills({ stop, gap }: { stop: Stop; gap: RouteStep['gap'] | undefined }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  if (stop.missingSkills.length === 0)
    return <Note>{t(stop.match ? 'routes.nothingMissing' : 'routes.noRequirements')}</Note>;

  const isCovered = (id: number) => gap !== undefined && !gap.skillIds.includes(id);
  const skills = stop.missingSkills.toSorted(
    (a, b) => Number(isCovered(a.id)) - Number(isCovered(b.id)),
  );
  return (
    <>
      <Stack component="ul" gap={8} m={0} p={0}>
        {skills.slice(0, skillsShown).map(({ heldLevel, neededLevel, ...skill }) => (
          <Group component="li" key={skill.id} wrap="nowrap" gap="xs" justify="space-between">
            <Box miw={0}>
              <SkillLink skill={skill} />
              <Text size="xs" c="dimmed">
                {isCovered(skill.id)
                  ? t('routes.learnedOnTheWay')
                  : t(heldLevel > 0 ? 'routes.fromLevel' : 'routes.needsLevel', {
                      held: nameOf(heldLevel),
                      needed: nameOf(neededLevel),
                    })}
              </Text>
            </Box>
            <LevelBars held={heldLevel} needed={neededLevel} />
          </Group>
        ))}
      </Stack>
      <Anchor component={Link} to={paths.role(stop.id, 'skills')} size="sm">
        {skills.length > skillsShown
          ? t('routes.allMissing', { count: skills.length })
          : t('routes.skillBySkill')}
      </Anchor>
    </>
  );
}

export function Vacancies(props: NonNullable<Stop['vacancies']> & { roleId: number }) {
  const { t } = useTranslation();
  const { items, total, roleId } = props;
  if (total === 0) return <Note>{t('routes.noVacancies')}</Note>;
  return (
    <Stack gap={6}>
      {items.map((vacancy) => (
        <Anchor
          key={vacancy.id}
          component={Link}
          to={paths.opportunity(vacancy)}
          size="sm"
          dir="auto"
        >
          {vacancy.title}
        </Anchor>
      ))}
      {total > items.length && (
        <Anchor
          component={Link}
          to={searchPath('job_vacancy', { roleIds: String(roleId) })}
          size="sm"
          fw={600}
        >
          {t('routes.allVacancies', { count: total })}
        </Anchor>
      )}
    </Stack>
  );
}
