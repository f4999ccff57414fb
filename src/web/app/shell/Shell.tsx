import {
  ActionIcon,
  Anchor,
  Box,
  Burger,
  Button,
  Drawer,
  Group,
  NavLink,
  Stack,
  Text,
} from '@mantine/core';
import { useDisclosure, useHotkeys, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath, Outlet, useLocation } from 'react-router';
import { Bell } from '#web/features/notifications/Bell.tsx';
import { useSession, useSignedIn } from '#web/lib/session.ts';
import { Logo } from '#web/ui/Logo.tsx';
import { pages } from '../pages.ts';
import { useMenu } from './menu.ts';
import { SessionEnded } from './SessionEnded.tsx';
import { UserMenu } from './UserMenu.tsx';
import classes from './Shell.module.css';

const CommandPalette = lazy(() => import('./CommandPalette.tsx'));

export function Shell() {
  const { t } = useTranslation();
  const { organisation } = useSignedIn();
  const { hasEnded } = useSession();
  const [isMenuOpen, menu] = useDisclosure();
  const [isPaletteOpen, palette] = useDisclosure();
  useHotkeys([['mod+K', palette.open]]);
  useWindowEvent('pointerover', prefetchLinkedPage);

  return (
    <>
      <Group component="header" className={classes.header} px="md" gap="sm" wrap="nowrap">
        <Button component="a" href="#main" className={classes.skip}>
          {t('shell.skip')}
        </Button>
        <Burger
          hiddenFrom="md"
          size="sm"
          opened={isMenuOpen}
          onClick={menu.open}
          aria-label={t('shell.openMenu')}
        />
        <Anchor component={Link} to="/" c="inherit" underline="never" miw={0} me="auto">
          <Group gap="sm" wrap="nowrap">
            <Logo />
            <Text fw={700} truncate>
              {organisation.name}
            </Text>
          </Group>
        </Anchor>
        <Button
          visibleFrom="sm"
          variant="default"
          w={240}
          justify="flex-start"
          fw={400}
          c="dimmed"
          leftSection={<IconSearch size={16} aria-hidden />}
          aria-keyshortcuts="Control+K Meta+K"
          onClick={palette.open}
        >
          {t('shell.goTo')}
        </Button>
        <ActionIcon
          hiddenFrom="sm"
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={t('shell.goTo')}
          onClick={palette.open}
        >
          <IconSearch size={20} aria-hidden />
        </ActionIcon>
        <Bell />
        <UserMenu />
      </Group>

      <div className={classes.body}>
        <Box className={classes.sidebar} visibleFrom="md">
          <Navigation />
        </Box>
        <Box
          component="main"
          id="main"
          tabIndex={-1}
          className={classes.main}
          px={{ base: 'md', sm: 'xl' }}
          pt={{ base: 'lg', sm: 'xl' }}
          pb={64}
        >
          <Outlet />
        </Box>
      </div>

      <Drawer
        opened={isMenuOpen}
        onClose={menu.close}
        position="left"
        size={280}
        title={t('shell.menu')}
      >
        <Navigation onChoose={menu.close} />
      </Drawer>
      {hasEnded && <SessionEnded />}
      {isPaletteOpen && (
        <Suspense>
          <CommandPalette onClose={palette.close} />
        </Suspense>
      )}
    </>
  );
}

function Navigation({ onChoose }: { onChoose?: () => void }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    <Stack component="nav" aria-label={t('shell.menu')} gap="lg">
      {useMenu().map(({ name, label, entries }) => (
        <Stack key={name} gap={2}>
          {name !== 'main' && (
            <Text size="xs" fw={600} c="dimmed" px="sm" mb={4}>
              {label}
            </Text>
          )}
          {entries.map(({ to, icon: Picture, within, label: text }) => (
            <NavLink
              key={to}
              component={Link}
              to={to}
              label={text}
              bdrs="md"
              fw={550}
              aria-current={within.test(pathname) && 'page'}
              leftSection={<Picture size={19} stroke={1.7} aria-hidden />}
              onClick={onChoose}
            />
          ))}
        </Stack>
      ))}
    </Stack>
  );
}

/** Fetches a page's code while the pointer is on its link. If that fails, opening the page tries again and says so. */
function prefetchLinkedPage({ target }: PointerEvent) {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.origin !== window.location.origin) return;
  pages
    .find(({ path }) => matchPath(path, link.pathname))
    ?.load()
    .catch(() => {});
}
