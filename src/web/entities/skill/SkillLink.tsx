import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getOwnStanding, listDirectorySkills } from '#contract/skill-directory.ts';
import { getSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SkillRelations } from './SkillRelations.tsx';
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
  const canUse = useCanUse();
  const mayBrowse = canUse(getOwnStanding);
  const query = useQuery(queryOf(getSkill, { id: skill.id }));
  return (
    <SidePanel position="right" title={skill.name} onClose={() => onShow(undefined)}>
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
            {mayBrowse && (
              <Group gap="xs" grow preventGrowOverflow={false}>
                <Button component={Link} to={paths.topic(details.id)} variant="light">
                  {t('skills.findLearning')}
                </Button>
                {canUse(listDirectorySkills) && (
                  <Button component={Link} to={paths.skill(details.id)} variant="default">
                    {t('skillPage.open')}
                  </Button>
                )}
              </Group>
            )}
            <SkillRelations skill={details} onChoose={onShow} />
            <TaxonomyCredit sources={[details.source]} />
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
