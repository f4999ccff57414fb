import { Badge, Group, NavLink, Stack, Text } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { formatNumber } from '#web/lib/format.ts';
import { isAdminPath, useAdminMenu, type MenuEntry } from './admin-menu.ts';
import { useMainMenu } from './main-menu.ts';
import classes from './Shell.module.css';

function Entry({
  entry,
  isInBar,
  onChoose,
}: {
  entry: MenuEntry;
  isInBar?: boolean;
  onChoose?: () => void;
}) {
  const { to, label, icon: Picture, within, needsPageLoad, count = 0 } = entry;
  const { pathname } = useLocation();
  const isCurrent = within ? within.test(pathname) : `${pathname}/`.startsWith(`${to}/`);
  return (
    <NavLink
      component={Link}
      to={to}
      reloadDocument={needsPageLoad}
      {...(!to.startsWith('/') && { target: '_blank', rel: 'noopener noreferrer' })}
      label={label}
      w={isInBar ? 'auto' : undefined}
      py={isAdminPath(pathname) ? 5 : undefined}
      bdrs="md"
      fw={550}
      aria-current={isCurrent && 'page'}
      leftSection={
        !isInBar && (
          <Picture
            size={19}
            stroke={1.7}
            className={Picture === IconArrowLeft ? 'directional' : undefined}
            aria-hidden
          />
        )
      }
      rightSection={
        count > 0 && (
          <Badge color="orange" variant="filled" size="sm" radius="xl">
            {formatNumber(count)}
          </Badge>
        )
      }
      onClick={onChoose}
    />
  );
}

/** Unified navigation, the administration's own, and the drawer that both become on a phone. */
export function SideMenu({ onChoose }: { onChoose?: () => void }) {
  const { t } = useTranslation();
  const [main, admin] = [useMainMenu(), useAdminMenu()];
  const back = {
    to: '/',
    label: t('admin.leave'),
    icon: IconArrowLeft,
    within: /^\/$/,
    needsPageLoad: true,
  };
  const isInAdmin = isAdminPath(useLocation().pathname) && admin.length > 0;
  const sections: { label: string; entries: MenuEntry[] }[] = isInAdmin
    ? [{ label: '', entries: [back] }, ...admin]
    : [{ label: '', entries: main }];

  return (
    <Stack component="nav" aria-label={t('shell.menu')} gap="sm">
      {sections.map(({ label, entries }) => (
        <Stack key={label} gap={2}>
          {label && (
            <Text size="xs" fw={600} c="dimmed" px="sm">
              {label}
            </Text>
          )}
          {entries.map((entry) => (
            <Entry key={entry.to + entry.label} entry={entry} onChoose={onChoose} />
          ))}
        </Stack>
      ))}
    </Stack>
  );
}

/** Classic navigation. */
export function TopMenu() {
  const { t } = useTranslation();
  return (
    <Group
      component="nav"
      aria-label={t('shell.menu')}
      className={classes.bar}
      visibleFrom="md"
      justify="center"
      gap={4}
    >
      {useMainMenu().map((entry) => (
        <Entry key={entry.to + entry.label} entry={entry} isInBar />
      ))}
    </Group>
  );
}
