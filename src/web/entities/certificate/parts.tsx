import { Badge, Button, ThemeIcon, type ButtonProps } from '@mantine/core';
import { IconAward, IconAwardOff, IconDownload } from '@tabler/icons-react';
import { t } from 'i18next';
import {
  downloadCertificate,
  type Certificate,
  type PrintedCertificate,
} from '#contract/certificates.ts';
import { urlOf } from '#contract/endpoint.ts';
import { formatDay } from '#web/lib/format.ts';

type Standing = Pick<Certificate, 'status'> &
  Partial<Pick<Certificate, 'isExpiring' | 'isRenewed'>>;

const colours = {
  valid: 'green',
  expiring: 'orange',
  expired: 'red',
  revoked: 'red',
  renewed: 'gray',
  replaced: 'gray',
};

function stateOf({ status, isExpiring, isRenewed }: Standing) {
  if (isRenewed && (status === 'valid' || status === 'expired')) return 'renewed';
  return isExpiring ? 'expiring' : status;
}

export function CertificateBadge({ certificate }: { certificate: Standing }) {
  const state = stateOf(certificate);
  return (
    <Badge color={colours[state]} flex="none">
      {t(`certificates.states.${state}`)}
    </Badge>
  );
}

export function CertificateIcon({ isOff }: { isOff?: boolean }) {
  const Picture = isOff ? IconAwardOff : IconAward;
  return (
    <ThemeIcon variant="light" color={isOff ? 'gray' : undefined} size={40} radius="xl" flex="none">
      <Picture size={22} stroke={1.6} aria-hidden />
    </ThemeIcon>
  );
}

/** Until when it is valid, or since when it is not. */
export function validityText({ status, expiresOn, endedOn }: PrintedCertificate): string {
  const day = endedOn ?? expiresOn;
  return day
    ? t(`certificates.validity.${status}`, { date: formatDay(day) })
    : t('certificates.noExpiry');
}

export function DownloadButton({ code, ...props }: ButtonProps & { code: string }) {
  return (
    <Button
      component="a"
      href={urlOf(downloadCertificate, { code })}
      download
      leftSection={<IconDownload size={16} aria-hidden />}
      {...props}
    />
  );
}
