import { Badge, Box, Group, Radio, SimpleGrid, Text, VisuallyHidden } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CareerRoutes, RouteStep } from '#contract/career-paths.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatList } from '#web/lib/format.ts';
import { LineSample, useLineName } from './map/Line.tsx';
import classes from './map/map.module.css';

interface Props {
  journey: CareerRoutes;
  line: number;
  onChange: (line: number) => void;
}

const isRecommended = ({ reasons }: RouteStep) =>
  reasons.some(({ kind }) => kind === 'recommended');

/** The map's legend, which also chooses the route. */
export function RouteChoices({ journey: { routes, stops }, line: chosen, onChange }: Props) {
  const { t } = useTranslation();
  const nameOf = useLineName();
  return (
    <Radio.Group
      aria-label={t('routes.choose')}
      value={String(chosen)}
      onChange={(value) => onChange(Number(value))}
    >
      <SimpleGrid cols={{ base: 1, md: routes.length }} spacing="xs" verticalSpacing="xs">
        {routes.map(({ steps }, line) => {
          const via = steps
            .slice(0, -1)
            .map(({ roleId }) => stops.find(({ id }) => id === roleId)?.title ?? '');
          const made = steps[0]?.reasons.find((reason) => reason.kind === 'moves');
          const skills = new Set(steps.flatMap(({ gap }) => gap.skillIds)).size;
          return (
            <Radio.Card
              key={line}
              value={String(line)}
              radius="lg"
              display="flex"
              className={classes.choice}
              data-line={line}
            >
              <Group wrap="nowrap" gap="sm" align="flex-start">
                <LineSample line={line} />
                <Box miw={0}>
                  <VisuallyHidden>{t('routes.name', { letter: nameOf(line) })}</VisuallyHidden>
                  <Text size="sm" fw={650}>
                    {via.length > 0
                      ? t('routes.via', { roles: formatList(via) })
                      : t('routes.direct')}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {joinFacts([
                      t('routes.moves', { count: steps.length }),
                      t('routes.toLearn', { count: skills }),
                    ])}
                  </Text>
                  <Group gap={4}>
                    {steps.every(isRecommended) && <Badge mt={6}>{t('routes.recommended')}</Badge>}
                    {made && (
                      <Badge mt={6} color="gray">
                        {t(via.length > 0 ? 'routes.begun' : 'routes.made', { count: made.people })}
                      </Badge>
                    )}
                  </Group>
                </Box>
              </Group>
            </Radio.Card>
          );
        })}
      </SimpleGrid>
    </Radio.Group>
  );
}
