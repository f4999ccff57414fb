import { Progress, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ScormImport } from '#contract/scorm.ts';
import { codedText } from '#web/lib/error-text.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Report } from './Report.tsx';

export const isUnderWay = ({ state }: ScormImport) => state !== 'ready' && state !== 'failed';

/** How far an import has got, or what came of it. */
export function ImportState({ of }: { of: ScormImport }) {
  const { t } = useTranslation();
  const { state, name, percent, failure, report } = of;
  if (report) return <Report report={report} />;
  if (failure) return <ErrorNotice>{codedText('problems', failure, failure.detail)}</ErrorNotice>;

  const isUnpacking = state === 'unpacking';
  const label = t(
    state === 'scanning'
      ? 'scorm.import.scanning'
      : isUnpacking
        ? 'scorm.import.unpacking'
        : 'scorm.import.waiting',
    { name, percent },
  );
  return (
    <Stack gap={6}>
      <Text component="output" size="sm">
        {label}
      </Text>
      <Progress aria-label={label} value={isUnpacking ? percent : 100} animated={!isUnpacking} />
    </Stack>
  );
}
