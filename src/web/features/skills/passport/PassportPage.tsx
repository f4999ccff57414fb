import { Box, Card, Checkbox, SimpleGrid, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { urlOf } from '#contract/endpoint.ts';
import { downloadPassport, getPassport } from '#contract/passports.ts';
import { listMySkills } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { Goals } from '#web/entities/skill/Goals.tsx';
import { NamedLevel, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { Badges, Certifications } from './Credentials.tsx';
import { Experiences } from './Experiences.tsx';

const mostShown = 9;

export default function PassportPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getPassport, {}));
  // Waited for here, or the page would be drawn and then vanish while its skills load their levels.
  useLevels();
  const [hasGoals, setHasGoals] = useState(false);
  const href = urlOf(downloadPassport, { goals: hasGoals ? 'include' : 'omit' });
  const download = (
    <Stack gap="xs">
      <DownloadLinks downloads={[{ label: t('passport.download'), href }]} />
      <Checkbox
        size="xs"
        label={t('passport.withGoals')}
        checked={hasGoals}
        onChange={(event) => setHasGoals(event.currentTarget.checked)}
      />
    </Stack>
  );

  return (
    <Page title={t('passport.title')} description={t('passport.text')} actions={download}>
      <SkillTabs />
      <StrongestSkills />
      <Loaded query={query}>
        {({ badges, credentials, experiences }) => (
          <>
            <Certifications credentials={credentials.filter(({ kind }) => kind !== 'badge')} />
            <Badges
              earned={badges}
              credentials={credentials.filter(({ kind }) => kind === 'badge')}
            />
            <Experiences experiences={experiences} />
          </>
        )}
      </Loaded>
      <Section title={t('goals.title')} description={t('goals.text')}>
        <Card>
          <Goals hasLinks />
        </Card>
      </Section>
    </Page>
  );
}

function StrongestSkills() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listMySkills, { sort: 'name', pageSize: 200 }));
  const { total: count = 0, items = [] } = query.data ?? {};
  const shown = items
    .filter(({ level }) => level > 0)
    .toSorted((a, b) => b.level - a.level || b.evidence.length - a.evidence.length)
    .slice(0, mostShown);
  const more = { to: paths.mySkills, label: t('passport.allSkills', { count }) };

  return (
    <Section title={t('passport.strongest')} more={count > shown.length ? more : undefined}>
      <Loaded query={query}>
        {() =>
          shown.length === 0 ? (
            <NothingYet text={t('skills.emptyText')} />
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
              {shown.map((skill) => (
                <Card key={skill.id} padding="md">
                  <div>
                    <SkillLink skill={skill} />
                  </div>
                  <Box mb={6}>
                    <NamedLevel level={skill.level} />
                  </Box>
                  <EvidenceList
                    evidence={skill.evidence.filter(({ status }) => status === 'counts')}
                  />
                </Card>
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
      <TaxonomyCredit sources={shown.map(({ source }) => source)} />
    </Section>
  );
}
