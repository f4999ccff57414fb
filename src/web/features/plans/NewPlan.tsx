import { Alert, Button, Stack, ThemeIcon } from '@mantine/core';
import { IconPencil, IconSparkles } from '@tabler/icons-react';
import { useQueries, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { getJobRole } from '#contract/job-roles.ts';
import { createPlan, listPlans } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { planLimits } from '#rules/plans.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { planPath, planTitle } from './parts.tsx';
import { RoutePreview } from './StepLine.tsx';

function useVia(roleId: number) {
  const named = (useSearchParams()[0].get('via') ?? '').split(',').map(Number);
  const ids = named.filter((id) => Number.isSafeInteger(id) && id > 0 && id !== roleId);
  return [...new Set(ids)].slice(0, planLimits.steps - 1);
}

/** Leads to the reader's plan for a role, or offers to make one. */
export function NewPlan({ roleId }: { roleId: number }) {
  const { t } = useTranslation();
  const via = useVia(roleId);
  const hasRoutes = useHasFeature()('careerPaths');
  const target = useQuery(queryOf(getJobRole, { id: roleId }));
  const stops = useQueries({ queries: via.map((id) => queryOf(getJobRole, { id })) });
  const plans = useQuery(queryOf(listPlans, {}));
  const create = useAction(createPlan);
  const existing = plans.data?.items.find(
    ({ role, status }) => role.id === roleId && status !== 'FINISHED',
  );
  if (existing && (via.length === 0 || !create.isIdle))
    return <Navigate to={planPath(existing)} replace />;

  const ways = [
    ['drafted', IconSparkles],
    ['byHand', IconPencil],
  ] as const;
  return (
    <Loaded query={target} isPage>
      {(role) => {
        const kind = role.isCurrentRole && via.length === 0 ? 'skills' : 'career';
        return (
          <Page
            isNarrow
            title={planTitle({ kind, role })}
            description={t(`plans.new.${kind}`)}
            back={
              hasRoutes && kind === 'career'
                ? { to: paths.careerPath(roleId), label: t('plans.new.routes') }
                : { to: paths.plans, label: t('plans.all') }
            }
          >
            {kind === 'career' && (
              <RoutePreview roles={[...stops.flatMap(({ data }) => data ?? []), role]} />
            )}
            <Loaded query={plans}>
              {() =>
                existing ? (
                  <Alert title={t('plans.new.exists')}>
                    <Stack gap="sm" align="flex-start">
                      {t('plans.new.existsText')}
                      <Button component={Link} to={planPath(existing)}>
                        {t('plans.open')}
                      </Button>
                    </Stack>
                  </Alert>
                ) : (
                  <Stack gap="sm" aria-busy={create.isPending}>
                    {ways.map(([way, Picture]) => (
                      <ChoiceCard
                        key={way}
                        title={t(`plans.new.${way}`)}
                        text={t(`plans.new.${way}Text`)}
                        isDisabled={create.isPending}
                        picture={
                          <ThemeIcon size={44} variant={way === 'drafted' ? 'filled' : 'light'}>
                            <Picture size={22} aria-hidden />
                          </ThemeIcon>
                        }
                        onClick={() => create.mutate({ roleId, via, isDrafted: way === 'drafted' })}
                      />
                    ))}
                  </Stack>
                )
              }
            </Loaded>
          </Page>
        );
      }}
    </Loaded>
  );
}
