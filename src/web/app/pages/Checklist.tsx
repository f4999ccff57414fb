import { Box, Button, Card, Group, Progress, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listTeamAssignments } from '#contract/assignments.ts';
import { listCards } from '#contract/learning.ts';
import { listSettings } from '#contract/org.ts';
import { listPeople } from '#contract/people.ts';
import { listSkills } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { guardOf } from '../pages.ts';

const one = { pageSize: 1 };

/** Each step is done when the thing itself exists, so the list cannot be ticked off and be untrue. */
function useChecklist() {
  const { organisation } = useSignedIn();
  const canUse = useCanUse();
  const mayOpen = (path: string) => canUse(guardOf(path));

  const people = useQuery({
    ...queryOf(listPeople, { ...one, status: 'active' }),
    enabled: mayOpen(paths.people),
  });
  const skills = useQuery(queryOf(listSkills, one));
  const cards = useQuery(queryOf(listCards, one));
  const assignments = useQuery({
    ...queryOf(listTeamAssignments, { ...one, people: 'everyone' }),
    enabled: mayOpen(paths.allAssignments),
  });
  const settings = useQuery({ ...queryOf(listSettings, {}), enabled: canUse(listSettings) });
  const stored = settings.data?.items ?? [];
  const mfaPolicy = stored.find(({ key }) => key === 'mfaPolicy')?.value;

  const figures = (
    [
      // The administrator alone does not count as having added people.
      { name: 'people', query: people, needs: 2, list: paths.people, to: paths.peopleImports },
      { name: 'skills', query: skills, needs: 1, list: paths.taxonomy, to: paths.taxonomyImport },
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
    .filter(({ list }) => mayOpen(list))
    .map(({ query, needs, ...step }) => ({
      ...step,
      total: query.data?.total ?? 0,
      isDone: (query.data?.total ?? 0) >= needs,
    }));

  const setUp = [
    {
      name: 'branding',
      to: paths.branding,
      isDone:
        organisation.branding.logoUrl !== null ||
        stored.some(({ group, version }) => group === 'branding' && version > 0),
    },
    { name: 'mail', to: paths.mailSettings, isDone: organisation.signIn.hasMailServer },
    {
      name: 'signIn',
      to: paths.signInSettings,
      isDone:
        organisation.signIn.providers.length > 0 ||
        mfaPolicy === 'administrators' ||
        mfaPolicy === 'everyone',
    },
  ] as const;

  return {
    isLoading: [people, skills, cards, assignments, settings].some(({ isLoading }) => isLoading),
    figures,
    steps: [...figures, ...setUp].filter(({ to }) => mayOpen(to)),
  };
}

export function Checklist() {
  const { t } = useTranslation();
  const { isLoading, figures, steps } = useChecklist();
  if (isLoading) return <Loading />;

  const next = steps.find(({ isDone }) => !isDone);
  const done = steps.filter(({ isDone }) => isDone).length;
  const progress = t('admin.progress', { done, total: steps.length });
  return (
    <>
      <Figures
        figures={figures.map(({ name, total, list }) => ({
          label: t(`admin.${name}.figure`),
          value: total,
          to: list,
        }))}
      />
      {steps.length > 0 && (
        <Section title={t('admin.gettingStarted')} description={progress}>
          <Progress value={(done / steps.length) * 100} aria-label={progress} />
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
                  ms="auto"
                  variant={step === next ? 'filled' : 'default'}
                >
                  {t(`admin.${step.name}.action`)}
                </Button>
              </Group>
            ))}
          </Card>
        </Section>
      )}
    </>
  );
}
