import { Alert, Anchor, Divider, Text } from '@mantine/core';
import { IconBan, IconClockX, IconReplace, IconRosetteDiscountCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { verifyCertificate, type PrintedCertificate } from '#contract/certificates.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { formatDay, formatDuration } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loading } from '#web/ui/states.tsx';
import { CodeForm } from './CodeForm.tsx';

const looks = {
  valid: { colour: 'green', Picture: IconRosetteDiscountCheck },
  expired: { colour: 'orange', Picture: IconClockX },
  revoked: { colour: 'red', Picture: IconBan },
  replaced: { colour: 'orange', Picture: IconReplace },
};

export default function VerificationPage() {
  const { t } = useTranslation();
  const { code = '' } = useParams();
  const { data, error } = useQuery(queryOf(verifyCertificate, { code }));
  if (data) return <Verdict certificate={data} />;
  if (!error) return <Loading withHeading />;

  const isUnknown = problemOf(error)?.code === 'certificateNotFound';
  return (
    <PublicPage
      title={t(isUnknown ? 'certificates.verify.unknown' : 'certificates.verify.failed')}
      description={isUnknown ? t('certificates.verify.unknownText') : errorText(error)}
    >
      <CodeForm key={code} initial={code} />
    </PublicPage>
  );
}

function Verdict({ certificate }: { certificate: PrintedCertificate }) {
  const { t } = useTranslation();
  const { status, organisation, expiresOn, endedOn, score, creditMinutes } = certificate;
  const { colour, Picture } = looks[status];
  const day = endedOn ?? expiresOn;

  return (
    <PublicPage
      title={t(`certificates.verify.verdicts.${status}`)}
      after={
        <Anchor component={Link} to={paths.verify()} ta="center" size="sm">
          {t('certificates.verify.another')}
        </Anchor>
      }
    >
      <Alert color={colour} icon={<Picture aria-hidden />}>
        {t(`certificates.verify.meanings.${status}`, { organisation, date: day && formatDay(day) })}
      </Alert>
      <div>
        <Text size="xs" c="dimmed">
          {t('certificates.awardedTo')}
        </Text>
        <Text fz="1.625rem" fw={650} lh={1.35} style={{ overflowWrap: 'anywhere' }}>
          <bdi>{certificate.holder ?? t('certificates.erased')}</bdi>
        </Text>
        <Text size="xs" c="dimmed" mt="sm">
          {t('certificates.forCompleting')}
        </Text>
        <Text size="lg" style={{ overflowWrap: 'anywhere' }}>
          <bdi>{certificate.title}</bdi>
        </Text>
      </div>
      <Divider />
      <Facts
        facts={[
          [t('certificates.completedOn'), formatDay(certificate.completedOn)],
          [
            t('certificates.lastDay'),
            expiresOn ? formatDay(expiresOn) : t('certificates.noExpiry'),
          ],
          [t('certificates.score'), score !== null && formatPercent(score)],
          [t('certificates.credit'), creditMinutes > 0 && formatDuration(creditMinutes)],
          [t('certificates.issuedOn'), formatDay(certificate.issuedOn)],
          [t('certificates.timeZone'), zoneName(certificate.timeZone)],
        ]}
      />
      <Text size="sm" c="dimmed" ff="monospace" ta="center" dir="ltr">
        {certificate.code}
      </Text>
    </PublicPage>
  );
}
