import { Badge, Box, Button, Card, Group, Text } from '@mantine/core';
import { IconDeviceDesktop, IconDeviceMobile } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listDevices, signOutDevices } from '#contract/identity.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export function Devices() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const query = useQuery(queryOf(listDevices, {}));
  const signOut = useAction(signOutDevices, () => confirmDone(t('devices.signedOut')));

  return (
    <Section title={t('devices.title')} description={t('devices.text')}>
      <Loaded query={query}>
        {({ items }) => (
          <Card padding={0} className="divided">
            {items.map(({ id, browser, system, isMobile, address, activeAt, isCurrent }) => {
              const Picture = isMobile ? IconDeviceMobile : IconDeviceDesktop;
              const name =
                browser && system
                  ? t('devices.name', { browser, system })
                  : (browser ?? t('devices.unknown'));
              return (
                <Group key={id} p="md" wrap="nowrap">
                  <Picture size={24} stroke={1.5} style={{ flex: 'none' }} aria-hidden />
                  <Box flex={1} miw={0}>
                    <Text size="sm" fw={600}>
                      {name}
                    </Text>
                    <Text size="xs" c="dimmed">
                      {t(address ? 'devices.lastActiveFrom' : 'devices.lastActive', {
                        when: dateTime(activeAt),
                        address,
                      })}
                    </Text>
                  </Box>
                  {isCurrent ? (
                    <Badge color="green">{t('devices.current')}</Badge>
                  ) : (
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      flex="none"
                      aria-label={t('devices.signOutOne', { name })}
                      onClick={() => signOut.mutate({ id })}
                    >
                      {t('identity.signOut')}
                    </Button>
                  )}
                </Group>
              );
            })}
            {items.length > 1 && (
              <Group p="md" justify="flex-end">
                <Button
                  variant="default"
                  loading={signOut.isPending}
                  onClick={() => signOut.mutate({})}
                >
                  {t('devices.signOutOthers')}
                </Button>
              </Group>
            )}
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
