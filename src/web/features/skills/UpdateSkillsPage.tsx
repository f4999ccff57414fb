import { Box, Button, Card, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listSkillsToReview, type SkillToReview } from '#contract/skill-directory.ts';
import { declareSkill } from '#contract/skills.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { Goals } from '#web/entities/skill/Goals.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { MySuggestions } from '#web/entities/suggestion/MySuggestions.tsx';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { Page, Section } from '#web/ui/Page.tsx';

export default function UpdateSkillsPage() {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { ofRole = [], stale = [] } = useQuery(queryOf(listSkillsToReview, {})).data ?? {};
  const confirm = useAction(declareSkill, () => confirmDone(t('passport.update.confirmed')));

  return (
    <Page title={t('passport.update.title')} description={t('passport.update.text')}>
      <SkillTabs />
      <MySuggestions />
      {stale.length > 0 && (
        <Section title={t('passport.update.stale')} description={t('passport.update.staleText')}>
          <Card padding={0} className="divided">
            {stale.map((skill) => (
              <Row key={skill.id} skill={skill} detail={<EvidenceList evidence={skill.evidence} />}>
                {skill.level > 0 && (
                  <Button
                    size="xs"
                    variant="light"
                    aria-label={t('passport.update.stillIn', {
                      level: nameOf(skill.level),
                      skill: skill.name,
                    })}
                    onClick={() => confirm.mutate({ skillId: skill.id, level: skill.level })}
                  >
                    {t('passport.update.still', { level: nameOf(skill.level) })}
                  </Button>
                )}
              </Row>
            ))}
          </Card>
        </Section>
      )}
      {ofRole.length > 0 && (
        <Section title={t('passport.update.ofRole')} description={t('passport.update.ofRoleText')}>
          <Card padding={0} className="divided">
            {ofRole.map((skill) => (
              <Row
                key={skill.id}
                skill={skill}
                detail={
                  <Group gap="xs">
                    <LevelBars held={skill.level} needed={skill.neededLevel} />
                    <Text size="xs" c="dimmed">
                      {t('passport.update.heldAndNeeded', {
                        held: nameOf(skill.level),
                        needed: nameOf(skill.neededLevel),
                      })}
                    </Text>
                  </Group>
                }
              />
            ))}
          </Card>
        </Section>
      )}
      <Section title={t('goals.title')} description={t('goals.text')}>
        <Card>
          <Goals
            suggested={ofRole.filter(({ level, neededLevel }) => level < neededLevel).slice(0, 6)}
            hasLinks
          />
        </Card>
      </Section>
      <TaxonomyCredit sources={[...ofRole, ...stale].map(({ source }) => source)} />
    </Page>
  );
}

function Row({
  skill,
  detail,
  children,
}: {
  skill: SkillToReview;
  detail: ReactNode;
  children?: ReactNode;
}) {
  return (
    <Group px="md" py="xs" gap="xs">
      <Box flex="1 1 9rem" miw={0}>
        <SkillLink skill={skill} />
        {detail}
      </Box>
      {children}
      <OwnLevelSelect skill={skill} evidence={skill.evidence} />
    </Group>
  );
}
