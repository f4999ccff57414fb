import { Alert, Stack } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ScormReport } from '#contract/scorm-course.ts';
import { codedText } from '#web/lib/error-text.ts';
import { formatList, formatNumber } from '#web/lib/format.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { scoreText } from '../marks.tsx';

const looks = {
  error: { color: 'red', icon: <IconAlertCircle aria-hidden /> },
  warning: { color: 'orange', icon: <IconAlertTriangle aria-hidden /> },
  note: { color: 'gray', icon: <IconInfoCircle aria-hidden /> },
};

const namedAtMost = 6;

/** What checking a package found. */
export function Report({ report }: { report: ScormReport }) {
  const { t } = useTranslation();
  const { version, edition, title, items, passMark, findings } = report;
  const isEdition = edition === 2 || edition === 3 || edition === 4;
  return (
    <Stack gap="sm">
      <Facts
        facts={[
          [t('scorm.report.title'), title],
          [
            t('scorm.report.version'),
            isEdition
              ? t(`scorm.report.edition${edition}`)
              : t('scorm.report.standard', { version }),
          ],
          [
            t('scorm.parts'),
            items.length > 1 && items.length <= namedAtMost
              ? formatList(items.map((item) => item.title))
              : formatNumber(items.length),
          ],
          [t('scorm.passMark'), scoreText(passMark) ?? t('scorm.report.noPassMark')],
        ]}
      />
      {findings.slice(0, 20).map((finding) => (
        <Alert
          key={finding.message}
          py="xs"
          role="note"
          {...looks[finding.level]}
          style={{ overflowWrap: 'anywhere' }}
        >
          {codedText('scormFindings', finding, finding.message)}
        </Alert>
      ))}
    </Stack>
  );
}
