import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { downloadCertificate } from '#contract/certificates.ts';
import { getCompletion, type CompletionRecord } from '#contract/records.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { GateEvidence } from '#web/entities/card/GateEvidence.tsx';
import { DownloadButton } from '#web/entities/certificate/parts.tsx';
import { certificateText, creditText, scoreText } from '#web/entities/record/readings.ts';
import { RecordHistory } from '#web/entities/record/RecordHistory.tsx';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useHasFeature } from '#web/lib/session.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CorrectDialog, VoidDialog } from './CorrectionDialogs.tsx';

const dialogs = { correct: CorrectDialog, void: VoidDialog };

export function RecordPanel({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getCompletion, { id }));
  const hasCredits = useHasFeature()('learningCredits');
  const mayDownload = useCanUse()(downloadCertificate);
  // A dialog keeps the record that it opened with, so that someone else's correction is noticed.
  const [task, setTask] = useState<{ name: keyof typeof dialogs; record: CompletionRecord }>();

  if (task) {
    const TaskDialog = dialogs[task.name];
    return <TaskDialog record={task.record} onClose={() => setTask(undefined)} />;
  }
  return (
    <SidePanel
      title={query.data?.title ?? t(query.isError ? 'shell.notAvailable' : 'common.loading')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(record) => (
          <Stack gap="xl">
            {record.isVoid && <Alert color="red">{t('records.isVoid')}</Alert>}
            <RecordFacts record={record} />
            {record.certificate && mayDownload && (
              <Group>
                <DownloadButton code={record.certificate.code} variant="default">
                  {t('certificates.get')}
                </DownloadButton>
              </Group>
            )}
            {record.actions.length > 0 && (
              <Group gap="sm">
                {record.actions.map((name) => (
                  <Button key={name} variant="default" onClick={() => setTask({ name, record })}>
                    {t(`records.${name}.action`)}
                  </Button>
                ))}
              </Group>
            )}
            {hasCredits && record.creditMinutes === 0 && !record.origin && !record.isCorrected && (
              <Text size="sm" c="dimmed">
                {t('records.noCredit')}
              </Text>
            )}
            {record.gates.length > 0 && (
              <Section title={t('records.gatesPassed')}>
                <GateEvidence evidence={record.gates} />
              </Section>
            )}
            <RecordHistory record={record} />
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}

function RecordFacts({ record }: { record: CompletionRecord }) {
  const { t } = useTranslation();
  const { card, cardType, certificate } = record;
  const type = t(`content.types.${cardType}`);
  return (
    <Facts
      facts={[
        [t('assignments.person'), record.person.name],
        [t('records.number'), String(record.id)],
        [t('records.completedOn'), formatDay(record.completedOn)],
        [t('people.fields.time_zone'), zoneName(record.timeZone)],
        [t('records.score'), scoreText(record.score)],
        [t('records.credit'), creditText(record.creditMinutes)],
        [
          t('assignments.content'),
          card ? (
            <Anchor key="card" component={Link} to={paths.card({ ...card, cardType })} size="sm">
              {type}
            </Anchor>
          ) : (
            type
          ),
        ],
        [t('records.version'), formatNumber(record.version)],
        [
          t('records.certificate'),
          certificate && (
            <Anchor
              key="certificate"
              component={Link}
              to={paths.verify(certificate.code)}
              size="sm"
            >
              {certificateText(certificate)}
            </Anchor>
          ),
        ],
      ]}
    />
  );
}
