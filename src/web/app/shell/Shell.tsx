import { ActionIcon, Anchor, Box, Burger, Button, Drawer, Group } from '@mantine/core';
import { useDisclosure, useHotkeys, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath, Outlet, useLocation } from 'react-router';
import { listNotifications } from '#contract/notifications.ts';
import { useCardModal } from '#web/entities/card/use-card-modal.ts';
import { usePageEvents } from '#web/features/analytics/page-events.ts';
import { ChatbotSlot } from '#web/features/extensions/ChatbotSlot.tsx';
import { Bell } from '#web/features/notifications/Bell.tsx';
import { useCanUse, useSession, useSignedIn } from '#web/lib/session.ts';
import { Logo } from '#web/ui/Logo.tsx';
import { pages } from '../pages.ts';
import { ActingBanner } from './ActingBanner.tsx';
import { isAdminPath } from './admin-menu.ts';
import { SideMenu, TopMenu } from './Navigation.tsx';
import { SessionEnded } from './SessionEnded.tsx';
import { useUserRefresh } from './use-user-refresh.ts';
import { UserMenu } from './UserMenu.tsx';
import classes from './Shell.module.css';

const CommandPalette = lazy(() => import('./CommandPalette.tsx'));

const CardModal = lazy(() => import('../cards/CardModal.tsx'));

export function Shell() {
  const { t } = useTranslation();
  const { navigation, user } = useSignedIn();
  const { hasEnded } = useSession();
  const canUse = useCanUse();
  const hasSidebar = isAdminPath(useLocation().pathname) || navigation.isUnified;
  const [isMenuOpen, menu] = useDisclosure();
  const [isPaletteOpen, palette] = useDisclosure();
  useHotkeys([['mod+K', palette.open]]);
  useWindowEvent('pointerover', prefetchLinkedPage);
  useUserRefresh();
  usePageEvents();
  const modal = useCardModal();

  return (
    <div className={classes.shell} data-acting={user.impersonator ? '' : undefined}>
      <header ref={measureHeader} className={classes.header}>
        <Button component="a" href="#main" className={classes.skip}>
          {t('shell.skip')}
        </Button>
        <ActingBanner />
        <Group h={59} px="md" gap="sm" wrap="nowrap">
          <Burger
            hiddenFrom="md"
            size="sm"
            opened={isMenuOpen}
            onClick={menu.open}
            aria-label={t('shell.openMenu')}
          />
          <Anchor component={Link} to="/" c="inherit" underline="never" miw={0} me="auto">
            <Logo />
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
          {canUse(listNotifications) && <Bell />}
          <UserMenu />
        </Group>
        {!hasSidebar && <TopMenu />}
      </header>

      <div className={classes.body}>
        {hasSidebar && (
          <Box className={classes.sidebar} visibleFrom="md">
            <SideMenu />
          </Box>
        )}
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
        <SideMenu onChoose={menu.close} />
      </Drawer>
      {modal.slug && (
        <Suspense>
          <CardModal slug={modal.slug} onClose={modal.close} />
        </Suspense>
      )}
      <ChatbotSlot />
      {hasEnded && <SessionEnded />}
      {isPaletteOpen && (
        <Suspense>
          <CommandPalette onClose={palette.close} />
        </Suspense>
      )}
    </div>
  );
}

/** Its height changes with the classic menu, the banner of acting for someone, and the size of text. */
function measureHeader(header: HTMLElement) {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--header-size', `${header.offsetHeight}px`),
  );
  observer.observe(header);
  return () => observer.disconnect();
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
