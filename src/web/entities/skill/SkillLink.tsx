import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TaxonomyCredit } from './TaxonomyCredit.tsx';

interface Skill {
  id: number;
  name: string;
}

/** A skill's name, which opens what the taxonomy says about it. */
export function SkillLink({ skill }: { skill: Skill }) {
  const [shown, setShown] = useState<Skill>();
  return (
    <>
      <Anchor
        component="button"
        type="button"
        size="sm"
        fw={600}
        c="inherit"
        ta="start"
        onClick={() => setShown(skill)}
      >
        <bdi>{skill.name}</bdi>
      </Anchor>
      {shown && <SkillDrawer skill={shown} onShow={setShown} />}
    </>
  );
}

function SkillDrawer({
  skill,
  onShow,
}: {
  skill: Skill;
  onShow: (skill: Skill | undefined) => void;
}) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getSkill, { id: skill.id }));
  return (
    <SidePanel title={skill.name} onClose={() => onShow(undefined)}>
      <Loaded query={query}>
        {(details) => (
          <Stack gap="lg">
            <Text size="sm" c="dimmed" dir="auto">
              {details.categoryPath.join(' › ')}
            </Text>
            {details.description && (
              <Text size="sm" dir="auto">
                {details.description}
              </Text>
            )}
            <Button component={Link} to={`${paths.library}?skillId=${skill.id}`} variant="light">
              {t('skills.findLearning')}
            </Button>
            {details.alternativeLabels.length > 0 && (
              <Section title={t('skills.otherNames')}>
                <Text size="sm" dir="auto">
                  {details.alternativeLabels.join(' · ')}
                </Text>
              </Section>
            )}
            {(['related', 'broader', 'narrower'] as const)
              .filter((kind) => details[kind].length > 0)
              .map((kind) => (
                <Section key={kind} title={t(`skills.${kind}`)}>
                  <Group gap={6}>
                    {details[kind].map((other) => (
                      <Button
                        key={other.id}
                        size="compact-sm"
                        fw={400}
                        variant="default"
                        maw="100%"
                        onClick={() => onShow(other)}
                      >
                        {other.name}
                      </Button>
                    ))}
                  </Group>
                </Section>
              ))}
            <TaxonomyCredit sources={[details.source]} />
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
