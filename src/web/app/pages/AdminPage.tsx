import { Box, Button, Card, Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listTeamAssignments } from '#contract/assignments.ts';
import { listCards } from '#contract/learning.ts';
import { listPeople } from '#contract/people.ts';
import { listSkills } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { guardOf } from '../pages.ts';

const one = { pageSize: 1 };

export default function AdminPage() {
  const { t } = useTranslation();
  const { organisation } = useSignedIn();
  const canUse = useCanUse();
  const [hasPeople, hasAssignments] = [
    canUse(guardOf(paths.people)),
    canUse(guardOf(paths.allAssignments)),
  ];

  const people = useQuery({
    ...queryOf(listPeople, { ...one, status: 'active' }),
    enabled: hasPeople,
  });
  const skills = useQuery(queryOf(listSkills, one));
  const cards = useQuery(queryOf(listCards, one));
  const assignments = useQuery({
    ...queryOf(listTeamAssignments, { ...one, people: 'everyone' }),
    enabled: hasAssignments,
  });

  const steps = (
    [
      // The administrator alone does not count as having added people.
      { name: 'people', query: people, needs: 2, list: paths.people, to: paths.peopleImports },
      { name: 'skills', query: skills, needs: 1, list: paths.taxonomy, to: paths.taxonomy },
      { name: 'content', query: cards, needs: 1, list: paths.library, to: paths.newCard },
      {
        name: 'assignments',
        query: assignments,
        needs: 1,
        list: paths.allAssignments,
        to: paths.library,
      },
    ] as const
  )
    .filter(({ list }) => canUse(guardOf(list)))
    .map((step) => ({
      ...step,
      total: step.query.data?.total ?? 0,
      isDone: (step.query.data?.total ?? 0) >= step.needs,
    }));
  const next = steps.find(({ isDone }) => !isDone);

  return (
    <Page
      title={t('nav.administration')}
      description={t('admin.text', { organisation: organisation.name })}
    >
      {steps.some(({ query }) => query.isPending) ? (
        <Loading />
      ) : (
        <>
          <Figures
            figures={steps.map(({ name, total, list }) => ({
              label: t(`admin.${name}.figure`),
              value: total,
              to: list,
            }))}
          />
          <Section title={t('admin.gettingStarted')}>
            <Card padding={0} className="divided">
              {steps.map((step, index) => (
                <Group key={step.name} p="md">
                  <ThemeIcon
                    radius="xl"
                    size={32}
                    fw={700}
                    fz="sm"
                    variant="light"
                    color={step.isDone ? 'green' : 'gray'}
                  >
                    {step.isDone ? (
                      <IconCheck size={18} aria-label={t('admin.done')} />
                    ) : (
                      formatNumber(index + 1)
                    )}
                  </ThemeIcon>
                  <Box flex="1 1 14rem">
                    <Text fw={650}>{t(`admin.${step.name}.title`)}</Text>
                    <Text size="sm" c="dimmed">
                      {t(`admin.${step.name}.text`)}
                    </Text>
                  </Box>
                  <Button
                    component={Link}
                    to={step.to}
                    variant={step === next ? 'filled' : 'default'}
                  >
                    {t(`admin.${step.name}.action`)}
                  </Button>
                </Group>
              ))}
            </Card>
          </Section>
        </>
      )}
    </Page>
  );
}
