import { Button, type ButtonProps } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCareerRoutes } from '#contract/career-paths.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';

/** Leads to the map of routes to a role, where career paths are on. */
export function RoutesLink({ roleId, ...button }: ButtonProps & { roleId: number }) {
  const { t } = useTranslation();
  if (!useCanUse()(getCareerRoutes)) return null;
  return (
    <Button
      component={Link}
      to={paths.careerPath(roleId)}
      leftSection={<IconRoute size={16} aria-hidden />}
      {...button}
    >
      {t('routes.see')}
    </Button>
  );
}
