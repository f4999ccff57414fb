import {
  ActionIcon,
  Anchor,
  Box,
  Card,
  Divider,
  Group,
  SimpleGrid,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { CareerRoutes } from '#contract/career-paths.ts';
import { paths } from '#rules/paths.ts';
import { MatchBadge } from '#web/entities/match/MatchBadge.tsx';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { linesOf } from './journey.ts';
import type { Position } from './map/keys.ts';
import { useLineName } from './map/Line.tsx';
import { Reasons } from './Reasons.tsx';
import { Gap, MissingSkills, Vacancies } from './stop-parts.tsx';

interface Props {
  ref: Ref<HTMLDivElement>;
  journey: CareerRoutes;
  position: Position;
  onMove: (position: Position) => void;
}

export function StopPanel({ ref, journey, position: { line, stopId }, onMove }: Props) {
  const { t } = useTranslation();
  const letter = useLineName()(line);
  const ids = linesOf(journey)[line] ?? [];
  const place = ids.indexOf(stopId);
  const stopAt = (index: number) => journey.stops.find(({ id }) => id === ids.at(index));
  const stop = stopAt(place);
  const step = journey.routes[line]?.steps[place - 1];

  const walk = (by: 1 | -1, Picture: typeof IconChevronLeft) => (
    // Not disabled at the ends, where it would lose the focus.
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={t(by > 0 ? 'routes.nextStop' : 'routes.previousStop')}
      aria-disabled={ids[place + by] === undefined}
      data-disabled={ids[place + by] === undefined || undefined}
      onClick={() => onMove({ line, stopId: ids[place + by] ?? stopId })}
    >
      <Picture size={18} className="directional" aria-hidden />
    </ActionIcon>
  );

  return (
    <Card
      ref={ref}
      component="section"
      aria-label={t('routes.panel')}
      style={{ scrollMarginBlock: 76 }}
    >
      <Group gap="sm" align="flex-start">
        <Group wrap="nowrap" gap="sm" flex="1 1 16rem" miw={0} align="flex-start">
          {stop?.match && <MatchRing {...stop.match} size={68} />}
          <Box miw={0}>
            <div aria-live="polite" aria-atomic>
              <Text size="xs" c="dimmed" fw={600}>
                {step
                  ? t('routes.stepOf', { letter, step: place, steps: ids.length - 1 })
                  : t('routes.youAreHere')}
              </Text>
              <Title order={2} dir="auto">
                {stop ? (
                  <Anchor component={Link} to={paths.role(stop.id)} inherit c="inherit">
                    {stop.title}
                  </Anchor>
                ) : (
                  t('routes.yourSkills')
                )}
              </Title>
            </div>
            <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
              {stop ? stop.description : t('routes.noRole')}
            </Text>
          </Box>
        </Group>
        <Group gap={6} wrap="nowrap" ms="auto">
          {stop && <MatchBadge level={stop.match?.level ?? null} me="xs" />}
          {walk(-1, IconChevronLeft)}
          {walk(1, IconChevronRight)}
        </Group>
      </Group>
      {stop && (
        <>
          <Divider my="md" color="var(--divider)" />
          <SimpleGrid minColWidth={250} autoFlow="auto-fit" spacing="xl" verticalSpacing="lg">
            {step && (
              <Part title={t('routes.why')}>
                <Reasons
                  reasons={step.reasons}
                  stop={stop}
                  before={stopAt(place - 1)?.title ?? ''}
                  target={stopAt(-1)?.title ?? ''}
                />
              </Part>
            )}
            <Part title={t('routes.missingToday')}>
              <MissingSkills stop={stop} gap={step?.gap} />
            </Part>
            <Stack gap="lg">
              {step && (
                <Part title={t('routes.gap')}>
                  <Gap gap={step.gap} after={place > 1 ? stopAt(place - 1)?.title : undefined} />
                </Part>
              )}
              {stop.vacancies && (
                <Part title={t('routes.vacancies')}>
                  <Vacancies roleId={stop.id} {...stop.vacancies} />
                </Part>
              )}
            </Stack>
          </SimpleGrid>
        </>
      )}
    </Card>
  );
}

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <Stack gap="xs">
    <Title order={3} fz="sm">
      {title}
    </Title>
    {children}
  </Stack>
);
