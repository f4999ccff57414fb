import { Card, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { urlOf } from '#contract/endpoint.ts';
import { downloadOwnData } from '#contract/privacy.ts';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { useSignedIn } from '#web/lib/session.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Section } from '#web/ui/Page.tsx';

export default function OwnDataPage() {
  const { t } = useTranslation();
  const organisation = useSignedIn().organisation.name;
  return (
    <OwnSettingsPage title={t('nav.ownData')}>
      <Section title={t('privacy.own.title')} description={t('privacy.own.text', { organisation })}>
        <Card>
          <Stack>
            <Text size="sm">{t('privacy.own.holds')}</Text>
            <Text size="sm">{t('privacy.own.lacks')}</Text>
            <DownloadLinks
              downloads={[{ label: t('privacy.own.download'), href: urlOf(downloadOwnData, {}) }]}
            />
          </Stack>
        </Card>
      </Section>
      <Section title={t('privacy.own.erasing')}>
        <Text size="sm">{t('privacy.own.erasingText', { organisation })}</Text>
      </Section>
    </OwnSettingsPage>
  );
}
