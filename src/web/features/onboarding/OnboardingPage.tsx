import { Anchor, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { finishOnboardingStep, getOnboarding, type Onboarding } from '#contract/onboarding.ts';
import type { OnboardingStep } from '#rules/onboarding.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { queryClient, queryOf, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ChannelsStep } from './ChannelsStep.tsx';
import { GoalsStep, GroupsStep, RoleStep, SkillsStep } from './ChoiceSteps.tsx';
import { LocaleStep, ProfileStep } from './DetailSteps.tsx';
import type { StepProps } from './step.ts';

const components: Record<OnboardingStep, ComponentType<StepProps>> = {
  profile: ProfileStep,
  locale: LocaleStep,
  role: RoleStep,
  skills: SkillsStep,
  goals: GoalsStep,
  groups: GroupsStep,
  channels: ChannelsStep,
};

const stateQuery = queryOf(getOnboarding, {});

/** The server keeps each finished step, so this opens where the person left off. Once it is complete, the router moves on. */
export default function OnboardingPage() {
  const { t } = useTranslation();
  const query = useQuery(stateQuery);
  const { mutate: finish } = useAction(finishOnboardingStep);

  // The organisation may have no steps, or may have dropped the last one that was open.
  const hasNothingLeft = query.data?.step === null && !query.data.onboardingCompleted;
  useEffect(() => {
    if (hasNothingLeft) finish({ step: null });
  }, [hasNothingLeft, finish]);

  if (query.data?.step) return <Steps state={query.data} due={query.data.step} />;
  if (!query.isError) return <div id="splash" aria-busy />;
  return (
    <PublicPage title={t('nav.onboarding')}>
      <Loaded query={query}>{() => null}</Loaded>
    </PublicPage>
  );
}

function Steps({ state, due }: { state: Onboarding; due: OnboardingStep }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const keys = state.steps.map(({ key }) => key);

  // Each step has an address, so that the browser's Back goes to the one before.
  const [params, setParams] = useSearchParams();
  const named = state.steps.find(
    ({ key, isDone }) => key === params.get('step') && (isDone || key === due),
  )?.key;
  const step = named ?? due;
  const goTo = useCallback(
    (key: OnboardingStep | undefined, replace = false) =>
      key && setParams((now) => ({ ...Object.fromEntries(now), step: key }), { replace }),
    [setParams],
  );
  useEffect(() => {
    if (!named) goTo(due, true);
  }, [named, due, goTo]);
  const index = keys.indexOf(step);
  const Step = components[step];
  const progress = t('onboarding.progress', { step: index + 1, total: keys.length });

  async function finish(jobRoleId?: number) {
    queryClient.setQueryData(
      stateQuery.queryKey,
      await call(finishOnboardingStep, { step, jobRoleId }),
    );
    goTo(keys[index + 1]);
  }

  const buttons = (isPending: boolean) => (
    <Group mt="xs">
      {index > 0 && (
        <Button variant="default" onClick={() => goTo(keys[index - 1])}>
          {t('common.back')}
        </Button>
      )}
      <Button type="submit" ms="auto" loading={isPending}>
        {t(index === keys.length - 1 ? 'onboarding.finish' : 'common.continue')}
      </Button>
    </Group>
  );

  return (
    <PublicPage
      key={step}
      isWide
      title={t(`onboarding.steps.${step}.title`, { name: user.firstName || user.name })}
      description={t(`onboarding.steps.${step}.text`)}
      before={
        <Stack gap={6}>
          <Text size="sm" c="dimmed">
            {progress}
          </Text>
          <Progress value={((index + 1) / keys.length) * 100} aria-label={progress} />
        </Stack>
      }
      after={
        <Anchor component={Link} to={paths.signOut} size="sm" ta="center">
          {t('onboarding.later')}
        </Anchor>
      }
    >
      <Step state={state} finish={finish} buttons={buttons} />
    </PublicPage>
  );
}
