import { Card, List, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { getRecruiterView, setSourced } from '#contract/sourcing.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { PersonFacts } from './PersonFacts.tsx';

const neverShown = ['aspirations', 'applications', 'origins', 'ratings'] as const;

export default function RecruiterViewPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getRecruiterView, {}));
  const mayChange = useCanUse()(setSourced);
  const change = useAction(setSourced, (_, { isSourced }) =>
    confirmDone(t(isSourced ? 'sourcing.own.joined' : 'sourcing.own.left')),
  );

  return (
    <Page
      isNarrow
      title={t('sourcing.own.title')}
      description={t('sourcing.own.text')}
      back={{ to: paths.career, label: t('sourcing.own.back') }}
    >
      <Loaded query={query}>
        {({ isSourced, person, skills }) => (
          <>
            <Card>
              <Switch
                label={t('sourcing.own.switch')}
                description={t('sourcing.own.switchText')}
                checked={isSourced}
                disabled={!mayChange}
                onChange={() => change.mutate({ isSourced: !isSourced })}
              />
            </Card>
            <Section
              title={t(isSourced ? 'sourcing.own.shown' : 'sourcing.own.wouldBeShown')}
              description={t('sourcing.own.shownText')}
              more={{ to: paths.mySkills, label: t('sourcing.own.correct') }}
            >
              <Card>
                <Stack>
                  <PersonLine name={person.name} />
                  <PersonFacts person={person} />
                </Stack>
              </Card>
              <Skills skills={skills} />
            </Section>
            <Section title={t('sourcing.own.never.title')}>
              <List size="sm" spacing={4}>
                {neverShown.map((item) => (
                  <List.Item key={item}>{t(`sourcing.own.never.${item}`)}</List.Item>
                ))}
              </List>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Skills({ skills }: Pick<OutputOf<typeof getRecruiterView>, 'skills'>) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  if (skills.length === 0) return <NothingYet text={t('sourcing.own.noSkills')} />;
  return (
    <DataTable
      rows={skills}
      columns={[
        {
          label: t('sourcing.compare.skill'),
          cell: ({ name }) => (
            <Text size="sm" fw={600} dir="auto">
              {name}
            </Text>
          ),
        },
        {
          label: t('sourcing.own.level'),
          cell: ({ level }) => (
            <Stack gap={2}>
              <LevelBars held={level} />
              <Text size="xs">{nameOf(level)}</Text>
            </Stack>
          ),
        },
        {
          label: t('sourcing.own.evidence'),
          cell: ({ evidence }) => (
            <div>
              <EvidenceList evidence={evidence} isOwn={false} />
            </div>
          ),
        },
      ]}
    />
  );
}
