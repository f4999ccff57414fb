import { Button, CloseButton, Group, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconDeviceMobile } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useSession } from '#web/lib/session.ts';

const isInPhoneBrowser =
  /Android|iPhone|iPad|Mobile/.test(navigator.userAgent) &&
  !matchMedia('(display-mode: standalone)').matches;

export function MobileBanner() {
  const { t } = useTranslation();
  const { organisation } = useSession();
  const isQuietPage = /^\/(forgot_password|visit|mobile-insights)(\/|$)/.test(
    useLocation().pathname,
  );
  const [isDismissed, setDismissed] = useLocalStorage({
    key: 'isMobileBannerDismissed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const banner = organisation?.branding.mobileBanner;
  if (!banner || !isInPhoneBrowser || isQuietPage || isDismissed) return null;

  return (
    <Group
      component="aside"
      aria-label={t('shell.app')}
      bg="var(--mantine-color-brand-light)"
      px="md"
      py="xs"
      gap="sm"
      wrap="nowrap"
    >
      <IconDeviceMobile size={22} stroke={1.6} style={{ flex: 'none' }} aria-hidden />
      <Text size="sm" flex={1}>
        {t(banner.appUrl ? 'shell.appText' : 'shell.homeScreenText', {
          organisation: organisation.name,
        })}
      </Text>
      {banner.appUrl && (
        <Button component="a" href={banner.appUrl} size="compact-sm" flex="none">
          {t('shell.getApp')}
        </Button>
      )}
      <CloseButton aria-label={t('common.close')} onClick={() => setDismissed(true)} />
    </Group>
  );
}
