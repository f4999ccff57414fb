import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { Link } from 'react-router';
import { getComplianceEvidence, type ComplianceEvidence } from '#contract/compliance.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { usePriorities } from '#web/entities/assignment/PriorityBadge.tsx';
import { GateEvidence } from '#web/entities/card/GateEvidence.tsx';
import { certificateText, scoreText } from '#web/entities/record/readings.ts';
import { RecordHistory } from '#web/entities/record/RecordHistory.tsx';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AssignmentHistory } from './AssignmentHistory.tsx';
import { Reliefs } from './Reliefs.tsx';
import { StateBadge } from './states.tsx';

export function EvidencePanel({
  input,
  onClose,
}: {
  input: InputOf<typeof getComplianceEvidence>;
  onClose: () => void;
}) {
  const query = useQuery(queryOf(getComplianceEvidence, getComplianceEvidence.input.parse(input)));
  return (
    <SidePanel
      title={query.data?.person.name ?? t(query.isError ? 'shell.notAvailable' : 'common.loading')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(evidence) => (
          <Stack gap="xl">
            <Standing evidence={evidence} />
            {evidence.records.map((record) => (
              <Completion key={record.id} record={record} counted={evidence.completion} />
            ))}
            {evidence.reliefs.length > 0 && <Reliefs reliefs={evidence.reliefs} />}
            <AssignmentHistory assignments={evidence.assignments} />
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}

function Standing({ evidence }: { evidence: ComplianceEvidence }) {
  const { person, card, due } = evidence;
  const { labelOf } = usePriorities();
  return (
    <Stack gap="md">
      <div>
        <Group justify="space-between" gap="xs">
          <Text fw={650} dir="auto">
            {card.title}
          </Text>
          <StateBadge state={evidence.state} />
        </Group>
        <Text size="sm" c="dimmed">
          {t(`compliance.headings.${evidence.reading}`, { day: formatDay(evidence.day) })}
        </Text>
      </div>
      <Facts
        facts={[
          [t('compliance.names.unit'), evidence.unit?.name],
          [t('compliance.names.manager'), evidence.manager?.name],
          [t('people.fields.employee_id'), person.employeeId],
          [t('compliance.priority'), labelOf(evidence.priority)],
          [
            t('compliance.due'),
            due &&
              t('compliance.dueInZone', { day: formatDay(due.day), zone: zoneName(due.timeZone) }),
          ],
          [t('compliance.versionThen'), formatNumber(card.version)],
        ]}
      />
    </Stack>
  );
}

function Completion({
  record,
  counted,
}: {
  record: ComplianceEvidence['records'][number];
  counted: ComplianceEvidence['completion'];
}) {
  const { completedOn, score } = record.corrections.at(-1) ?? record.original;
  const isCounted = counted?.id === record.id;
  const certificate = isCounted && counted.certificate;
  return (
    <>
      <Section title={t('compliance.completion')}>
        {!isCounted && <Alert color="orange">{t('compliance.noLongerCounts')}</Alert>}
        <Facts
          facts={[
            [t('records.completedOn'), formatDay(completedOn)],
            [t('records.number'), String(record.id)],
            [t('compliance.names.card'), record.title],
            [t('compliance.versionCompleted'), formatNumber(record.version)],
            [t('records.score'), scoreText(score)],
            [
              t('records.certificate'),
              certificate && (
                <Anchor key="code" component={Link} to={paths.verify(certificate.code)} size="sm">
                  {certificateText(certificate)}
                </Anchor>
              ),
            ],
          ]}
        />
      </Section>
      {record.gates.length > 0 && (
        <Section title={t('records.gatesPassed')}>
          <GateEvidence evidence={record.gates} />
        </Section>
      )}
      <RecordHistory record={record} />
    </>
  );
}
