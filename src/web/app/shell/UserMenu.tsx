import { Menu, UnstyledButton, useMantineColorScheme, VisuallyHidden } from '@mantine/core';
import {
  IconCheck,
  IconDeviceDesktop,
  IconLogout,
  IconMoon,
  IconSun,
  IconUser,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { signOut } from '#contract/identity.ts';
import { paths } from '#rules/paths.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { call, problemOf } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { restartAt, useSignedIn } from '#web/lib/session.ts';

const schemes = [
  ['light', IconSun],
  ['dark', IconMoon],
  ['auto', IconDeviceDesktop],
] as const;

async function leave() {
  try {
    await call(signOut, {});
  } catch (error) {
    // A session that has already ended needs no ending.
    if (problemOf(error)?.code !== 'signInRequired') return reportFailure(error);
  }
  await restartAt(paths.signIn);
}

export function UserMenu() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  return (
    <Menu
      position="bottom-end"
      width={230}
      shadow="md"
      withinPortal={false}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>
        <UnstyledButton bdrs="xl">
          <VisuallyHidden>{t('shell.accountMenu', { name: user.name })}</VisuallyHidden>
          <PersonAvatar name={user.name} size={36} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{user.name}</Menu.Label>
        <Menu.Item
          component={Link}
          to={paths.account}
          leftSection={<IconUser size={16} aria-hidden />}
        >
          {t('nav.account')}
        </Menu.Item>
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
          leftSection={<IconLogout size={16} className="directional" aria-hidden />}
          onClick={() => void leave()}
        >
          {t('identity.signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
