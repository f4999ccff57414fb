import { Alert, Button, Card, Stack } from '@mantine/core';
import { IconInfoCircle, IconRoute, IconRouteOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { getCareerRoutes, type CareerRoutes } from '#contract/career-paths.ts';
import { paths } from '#rules/paths.ts';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { linesOf, usePosition } from './journey.ts';
import { SubwayMap } from './map/SubwayMap.tsx';
import { RouteChoices } from './RouteChoices.tsx';
import { StopPanel } from './StopPanel.tsx';

export default function RoutesPage() {
  const roleId = Number(useParams().roleId);
  const query = useQuery(queryOf(getCareerRoutes, { roleId }));
  return (
    <Loaded query={query} isPage>
      {(journey) => <Routes key={roleId} journey={journey} />}
    </Loaded>
  );
}

function Routes({ journey }: { journey: CareerRoutes }) {
  const { t } = useTranslation();
  const hasPlans = useHasFeature()('developmentPlans');
  const panel = useRef<HTMLDivElement>(null);
  const lines = linesOf(journey);
  const [position, move] = usePosition(lines);

  const { startId, targetId, stops, obstacle, ruledOut, hasSkills } = journey;
  const titleOf = (id: number | null) => stops.find((stop) => stop.id === id)?.title ?? '';
  const [title, start] = [titleOf(targetId), titleOf(startId)];
  const via = lines[position.line]?.slice(1, -1).join(',');

  return (
    <Page
      title={t('routes.title', { title })}
      description={
        !obstacle &&
        t(startId ? 'routes.fromRole' : 'routes.fromSkills', { count: lines.length, start })
      }
      back={{ to: paths.role(targetId), label: title }}
      actions={
        !obstacle && (
          <>
            <MarkButtons type="job_role" id={targetId} title={title} />
            {hasPlans && (
              <Button
                component={Link}
                to={paths.plan(targetId) + (via ? `?via=${via}` : '')}
                leftSection={<IconRoute size={18} aria-hidden />}
              >
                {t('routes.take')}
              </Button>
            )}
          </>
        )
      }
    >
      <Stack>
        {ruledOut && (
          <Alert
            color="gray"
            icon={<IconRouteOff aria-hidden />}
            title={t('routes.ruledOut', { start, title })}
          >
            {ruledOut.note && <div dir="auto">{ruledOut.note}</div>}
          </Alert>
        )}
        {obstacle ? (
          <Empty
            icon={IconRoute}
            title={t(`routes.obstacles.${obstacle}.title`)}
            text={t(`routes.obstacles.${obstacle}.text`)}
            action={
              <Button component={Link} to={paths.roles} variant="light">
                {t('career.exploreRoles')}
              </Button>
            }
          />
        ) : (
          <>
            {!hasSkills && (
              <Alert color="blue" icon={<IconInfoCircle aria-hidden />}>
                <Stack gap="xs" align="flex-start">
                  {t('routes.noSkills')}
                  <Button component={Link} to={paths.mySkills} variant="default" size="xs">
                    {t('career.updateSkills')}
                  </Button>
                </Stack>
              </Alert>
            )}
            <RouteChoices
              journey={journey}
              line={position.line}
              onChange={(line) => move({ line, stopId: lines[line]?.[1] ?? targetId })}
            />
            <Card padding="md">
              <SubwayMap
                journey={journey}
                position={position}
                onMove={move}
                onOpen={() => showIfHidden(panel.current)}
              />
            </Card>
            <StopPanel ref={panel} journey={journey} position={position} onMove={move} />
          </>
        )}
      </Stack>
      <TaxonomyCredit sources={stops.map(({ source }) => source)} />
    </Page>
  );
}

/** On a phone the panel starts below the screen, where a change to it would go unseen. */
function showIfHidden(panel: HTMLElement | null) {
  const enoughToSee = 120;
  if (panel && panel.getBoundingClientRect().top > window.innerHeight - enoughToSee)
    panel.scrollIntoView({ block: 'nearest' });
}
