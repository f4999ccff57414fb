import { Menu, UnstyledButton, useMantineColorScheme, VisuallyHidden } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconCheck,
  IconDeviceDesktop,
  IconId,
  IconLogout,
  IconMoon,
  IconSun,
  IconSwitchHorizontal,
  IconUser,
} from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { useSignedIn } from '#web/lib/session.ts';

const ActingDialog = lazy(() => import('#web/features/account/ActingDialog.tsx'));

const schemes = [
  ['light', IconSun],
  ['dark', IconMoon],
  ['auto', IconDeviceDesktop],
] as const;

export function UserMenu() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const [isChoosing, choosing] = useDisclosure();
  return (
    <>
      <Menu position="bottom-end" width={230} shadow="md" withinPortal={false}>
        <Menu.Target>
          <UnstyledButton bdrs="xl">
            <VisuallyHidden>{t('shell.accountMenu', { name: user.name })}</VisuallyHidden>
            <PersonAvatar name={user.name} pictureUrl={user.pictureUrl} size={36} />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{user.name}</Menu.Label>
          {!user.proxyType && (
            <Menu.Item
              component={Link}
              to={paths.me}
              leftSection={<IconId size={16} aria-hidden />}
            >
              {t('nav.myProfile')}
            </Menu.Item>
          )}
          {!user.proxyType && (
            <Menu.Item
              component={Link}
              to={paths.account}
              leftSection={<IconUser size={16} aria-hidden />}
            >
              {t('nav.account')}
            </Menu.Item>
          )}
          {user.mayActAs.length > 0 && (
            <Menu.Item
              leftSection={<IconSwitchHorizontal size={16} aria-hidden />}
              onClick={choosing.open}
            >
              {t('acting.title')}
            </Menu.Item>
          )}
          <Menu.Divider />
          {schemes.map(([scheme, Picture]) => (
            <Menu.Item
              key={scheme}
              leftSection={<Picture size={16} aria-hidden />}
              rightSection={scheme === colorScheme && <IconCheck size={16} aria-hidden />}
              aria-current={scheme === colorScheme}
              onClick={() => setColorScheme(scheme)}
            >
              {t(`shell.schemes.${scheme}`)}
            </Menu.Item>
          ))}
          <Menu.Divider />
          <Menu.Item
            component={Link}
            to={`${paths.signOut}?is_explicit_logout=true`}
            leftSection={<IconLogout size={16} className="directional" aria-hidden />}
          >
            {t('identity.signOut')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isChoosing && (
        <Suspense>
          <ActingDialog onClose={choosing.close} />
        </Suspense>
      )}
    </>
  );
}
