import { Button, Card, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { middleLevel } from '#rules/skill-level.ts';
import { zoneName } from '#rules/time-zones.ts';
import { namesOf } from '#web/entities/opportunity/wording.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { ManagedVacancy } from '#web/entities/vacancy/ManagedVacancy.tsx';
import { formatDay, formatList, formatNumber, languageName } from '#web/lib/format.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { type SectionName, sections } from './vacancy-values.ts';

export default function SectionsPage() {
  return <ManagedVacancy>{(vacancy) => <Sections vacancy={vacancy} />}</ManagedVacancy>;
}

/** Empty ones are shown too, so that a recruiter sees what is missing. */
const AllFacts = ({ facts }: { facts: [label: string, value: ReactNode][] }) => (
  <Facts facts={facts.map(([label, value]) => [label, value || t('opportunity.notStated')])} />
);

function contentsOf(vacancy: Opportunity): Record<SectionName, ReactNode> {
  const { workplaceModel, jobType, schedule, applyUrl } = vacancy;
  const days = (['opensOn', 'applicationDeadline', 'closesOn', 'startDate'] as const).map(
    (name): [string, ReactNode] => [
      t(`vacancies.form.${name}`),
      vacancy[name] && formatDay(vacancy[name]),
    ],
  );
  return {
    description: (
      <>
        {vacancy.description && <WrittenText size="sm">{vacancy.description}</WrittenText>}
        <AllFacts
          facts={[
            [t('vacancies.form.roles'), namesOf(vacancy.jobRoles)],
            [t('vacancies.form.reference'), vacancy.reference],
          ]}
        />
      </>
    ),
    skills: <Skills skills={vacancy.skills} />,
    job: (
      <AllFacts
        facts={[
          [t('vacancies.form.locations'), namesOf(vacancy.locations)],
          [t('vacancies.form.divisions'), namesOf(vacancy.divisions)],
          [
            t('vacancies.form.workplaceModel'),
            workplaceModel && t(`finder.values.workplaceModel.${workplaceModel}`),
          ],
          [t('vacancies.form.jobType'), jobType && t(`finder.values.jobType.${jobType}`)],
          [t('vacancies.form.schedule'), schedule && t(`finder.values.schedule.${schedule}`)],
          [t('finder.facets.level'), vacancy.jobLevel?.name],
          [t('finder.facets.careerTrack'), vacancy.careerTrack?.name],
          [t('vacancies.form.languages'), formatList(vacancy.languages.map(languageName))],
        ]}
      />
    ),
    dates: (
      <AllFacts facts={[...days, [t('vacancies.form.timeZone'), zoneName(vacancy.timeZone)]]} />
    ),
    applying: (
      <AllFacts
        facts={[
          [t('vacancies.form.maxPositions'), formatNumber(vacancy.maxPositions ?? 0)],
          [t('vacancies.form.owners'), namesOf(vacancy.owners)],
          [t('vacancies.form.certificateCardId'), vacancy.certificate?.title],
          [t('vacancies.whereToApply'), applyUrl ? URL.parse(applyUrl)?.host : t('vacancies.here')],
        ]}
      />
    ),
  };
}

function Sections({ vacancy }: { vacancy: Opportunity }) {
  const contents = contentsOf(vacancy);
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {sections.map((name) => (
        <Card key={name} component="section">
          <Stack>
            <Group justify="space-between" wrap="nowrap">
              <Title order={2}>{t(`vacancies.sections.${name}`)}</Title>
              <Button
                component={Link}
                to={paths.sourcingFor(vacancy, `${name}/edit`)}
                variant="default"
                size="xs"
                aria-label={t('common.editName', { name: t(`vacancies.sections.${name}`) })}
              >
                {t('common.edit')}
              </Button>
            </Group>
            {contents[name]}
          </Stack>
        </Card>
      ))}
    </SimpleGrid>
  );
}

function Skills({ skills }: Pick<Opportunity, 'skills'>) {
  const { levels, nameOf } = useLevels();
  if (skills.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('opportunity.notStated')}
      </Text>
    );
  return (
    <Stack gap={4}>
      {skills
        .toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired))
        .map(({ id, name, isRequired, level }) => (
          <Group key={id} justify="space-between" wrap="nowrap">
            <Text size="sm" dir="auto">
              {name}
            </Text>
            <Text size="xs" c="dimmed" ta="end">
              {t(isRequired ? 'vacancies.requiredAt' : 'vacancies.optionalAt', {
                level: nameOf(level ?? middleLevel(levels.length)),
              })}
            </Text>
          </Group>
        ))}
    </Stack>
  );
}
