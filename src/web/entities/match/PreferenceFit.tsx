import { Anchor, Badge, Group, Stack, Text } from '@mantine/core';
import { IconCheck, IconMinus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCareerPreferences, getStanding } from '#contract/career.ts';
import { careerAccess, type CareerType } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

const looks = {
  met: ['green', IconCheck],
  unmet: ['orange', IconX],
  unstated: ['gray', IconMinus],
} as const;

export function PreferenceFit({ type, id }: { type: CareerType; id: number }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const enabled = canUse(getCareerPreferences) && canUse(careerAccess[type]);
  const preferences = useQuery({ ...queryOf(getStanding, { type, id }), enabled }).data
    ?.preferences;
  if (!preferences) return null;

  return (
    <Stack gap={6} align="flex-start">
      {preferences.length > 0 && (
        <Group component="ul" gap={6} m={0} p={0} aria-label={t('preferences.yours')}>
          {preferences.map(({ name, fit }) => {
            const [colour, Picture] = looks[fit];
            return (
              <Badge
                key={name}
                component="li"
                color={colour}
                leftSection={<Picture size={12} aria-hidden />}
              >
                {t(`preferences.fit.${fit}`, { preference: t(`finder.facets.${name}`) })}
              </Badge>
            );
          })}
        </Group>
      )}
      {preferences.length > 0 && (
        <Text size="xs" c="dimmed">
          {t('preferences.neverCount')}
        </Text>
      )}
      <Anchor component={Link} to={paths.careerPreferences} size="sm">
        {t(preferences.length > 0 ? 'preferences.change' : 'preferences.set')}
      </Anchor>
    </Stack>
  );
}
