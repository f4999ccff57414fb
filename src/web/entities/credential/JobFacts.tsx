import { useTranslation } from 'react-i18next';
import type { Experience } from '#contract/passports.ts';
import { formatMonth } from '#web/lib/format.ts';

/** The employer and the months of an entry of work history. */
export function JobFacts({ job }: { job: Pick<Experience, 'employer' | 'startedOn' | 'endedOn'> }) {
  const { t } = useTranslation();
  const from = formatMonth(job.startedOn);
  const period = job.endedOn
    ? t('passport.work.period', { from, until: formatMonth(job.endedOn) })
    : t('passport.work.since', { from });
  return (
    <>
      <bdi>{job.employer}</bdi> · {period}
    </>
  );
}
