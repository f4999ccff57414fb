import { Box, Card, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { downloadCertificate, type Certificate } from '#contract/certificates.ts';
import {
  CertificateBadge,
  CertificateIcon,
  DownloadButton,
  validityText,
} from '#web/entities/certificate/parts.tsx';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { MemberLink } from '#web/entities/team/parts.tsx';
import { useCanUse } from '#web/lib/session.ts';

export function CertificateRows({
  items,
  isOnePerson,
}: {
  items: Certificate[];
  isOnePerson?: boolean;
}) {
  const { t } = useTranslation();
  const mayDownload = useCanUse()(downloadCertificate) && isOnePerson;
  return (
    <Card padding={0} className="divided">
      {items.map((certificate) => (
        <Group key={certificate.id} component="article" px="md" py="sm" gap="sm">
          {isOnePerson ? (
            <CertificateIcon isOff={certificate.status !== 'valid'} />
          ) : (
            <Box visibleFrom="xs">
              <PersonAvatar name={certificate.person.name} />
            </Box>
          )}
          <Box flex="1 1 9rem" miw={0}>
            {!isOnePerson && (
              <Text size="sm" fw={600} dir="auto">
                <MemberLink person={certificate.person} />
              </Text>
            )}
            <Text size="sm" fw={isOnePerson ? 600 : undefined} dir="auto">
              {certificate.title}
            </Text>
            <Text size="sm" c="dimmed">
              {validityText(certificate)}
            </Text>
          </Box>
          <CertificateBadge certificate={certificate} />
          {mayDownload && (
            <DownloadButton code={certificate.code} variant="default" size="xs">
              {t('certificates.download')}
            </DownloadButton>
          )}
        </Group>
      ))}
    </Card>
  );
}
