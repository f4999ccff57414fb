import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { AssessedSkill } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { skillTypes } from '#rules/skill-assessments.ts';
import { VerifiedMark } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';

/** A skill's name, over the level that all its evidence supports and the level that is wanted. */
function SkillHeading({ skill }: { skill: AssessedSkill }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { level, requiredLevel, isOptional, skillType } = skill;
  const wanted =
    skillType === 'learning_goal_skill' ? 'goal' : isOptional ? 'optional' : 'required';
  return (
    <Stack gap={2} align="flex-start">
      <SkillLink skill={skill} />
      <Group gap={6} wrap="nowrap">
        <LevelBars held={level} needed={requiredLevel ?? 0} />
        <Text size="xs">{level > 0 ? t('rating.now', { level: nameOf(level) }) : nameOf(0)}</Text>
        {skill.isVerified && <VerifiedMark />}
      </Group>
      {requiredLevel && (
        <Text size="xs" c="dimmed">
          {t(`rating.wanted.${wanted}`, { level: nameOf(requiredLevel) })}
        </Text>
      )}
    </Stack>
  );
}

interface Props {
  skills: AssessedSkill[];
  /** Whose words head the groups. */
  reader?: 'own' | 'other';

  children: (skill: AssessedSkill) => ReactNode;
}

/** The skills of an assessment by why they are in it, each with something beside its heading. */
export function SkillGroups({ skills, reader = 'own', children }: Props) {
  const { t } = useTranslation();
  const groups = skillTypes.map((type) => {
    const rows = skills.filter(({ skillType }) => skillType === type);
    if (rows.length === 0) return null;
    const isGoal = type === 'learning_goal_skill';
    return (
      <Section
        key={type}
        title={t(`rating.groups.${isGoal ? type : (`${type}_${reader}` as const)}`)}
        description={isGoal ? t('rating.goalsText') : undefined}
      >
        <Card padding={0} className="divided" component="ul" m={0}>
          {rows.map((skill) => (
            <Group key={skill.id} component="li" px="md" py="sm" gap="sm" align="flex-start">
              <div style={{ flex: '1 1 14rem', minWidth: 0 }}>
                <SkillHeading skill={skill} />
              </div>
              <div style={{ flex: '3 1 22rem', minWidth: 0, alignSelf: 'center' }}>
                {children(skill)}
              </div>
            </Group>
          ))}
        </Card>
      </Section>
    );
  });
  return (
    <>
      {groups}
      <TaxonomyCredit sources={skills.map(({ source }) => source)} />
    </>
  );
}

export function NoSkills() {
  const { t } = useTranslation();
  return (
    <Empty
      icon={IconSparkles}
      title={t('rating.noSkills')}
      text={t('rating.noSkillsText')}
      action={
        <Button component={Link} to={paths.mySkills}>
          {t('skills.add')}
        </Button>
      }
    />
  );
}
