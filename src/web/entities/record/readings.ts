import { t } from 'i18next';
import type { CertificateBrief } from '#contract/certificates.ts';
import { formatDay, formatDuration } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';

export const scoreText = (score: number | null) => (score === null ? null : formatPercent(score));

export const creditText = (minutes: number) => (minutes > 0 ? formatDuration(minutes) : null);

export function certificateText({ status, expiresOn }: CertificateBrief): string {
  if (status === 'valid' && !expiresOn) return t('records.certificates.lasting');
  return t(`records.certificates.${status}`, { date: expiresOn ? formatDay(expiresOn) : '' });
}
