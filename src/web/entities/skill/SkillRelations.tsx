import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getSkill } from '#contract/skills.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { Section } from '#web/ui/Page.tsx';

interface Skill {
  id: number;
  name: string;
}

type Choosing = { linkTo: (id: number) => string } | { onChoose: (skill: Skill) => void };

const look = { size: 'compact-sm', fw: 400, variant: 'default', maw: '100%' } as const;

export function SkillChips({ skills, ...choosing }: { skills: Skill[] } & Choosing) {
  return (
    <Group gap={6}>
      {skills.map((skill) =>
        'linkTo' in choosing ? (
          <Button key={skill.id} {...look} component={Link} to={choosing.linkTo(skill.id)}>
            <bdi>{skill.name}</bdi>
          </Button>
        ) : (
          <Button key={skill.id} {...look} onClick={() => choosing.onChoose(skill)}>
            <bdi>{skill.name}</bdi>
          </Button>
        ),
      )}
    </Group>
  );
}

/** A skill's other names and its neighbours in the taxonomy, each as a section. */
export function SkillRelations({
  skill,
  ...choosing
}: { skill: OutputOf<typeof getSkill> } & Choosing) {
  const { t } = useTranslation();
  return (
    <>
      {skill.alternativeLabels.length > 0 && (
        <Section title={t('skills.otherNames')}>
          <Text size="sm" dir="auto">
            {joinFacts(skill.alternativeLabels)}
          </Text>
        </Section>
      )}
      {(['related', 'broader', 'narrower'] as const)
        .filter((kind) => skill[kind].length > 0)
        .map((kind) => (
          <Section key={kind} title={t(`skills.${kind}`)}>
            <SkillChips skills={skill[kind]} {...choosing} />
          </Section>
        ))}
    </>
  );
}
