import { Alert, Button, Card, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import {
  applyPeopleImport,
  downloadRejectedRows,
  rowOutcomes,
  type ImportSummary,
  type PeopleImport,
} from '#contract/people-import.ts';
import { paths } from '#rules/paths.ts';
import { useAction } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { ImportRows } from './ImportRows.tsx';

const sideEffects = ['leavers', 'rehires', 'newDepartments', 'newLocations', 'warnings'] as const;

export function PreviewStep({
  record: { id, state },
  summary,
  onBack,
}: {
  record: PeopleImport;
  summary: ImportSummary;
  onBack: () => void;
}) {
  const { t } = useTranslation();
  const [confirmLeavers, setConfirmLeavers] = useState(false);
  const apply = useAction(applyPeopleImport);
  const isDone = state === 'done';
  const changes = summary.created + summary.updated;

  return (
    <Stack>
      {isDone && (
        <Alert color="green" icon={<IconCircleCheck aria-hidden />} title={t('imports.done')}>
          {t('imports.doneText')}
          <Group gap="xs" mt="xs">
            <Button component={Link} to={paths.jobTitles} variant="default" size="xs">
              {t('jobTitles.title')}
            </Button>
            <Button component={Link} to={paths.invitations} variant="default" size="xs">
              {t('invitations.invite')}
            </Button>
          </Group>
        </Alert>
      )}
      <Figures
        figures={rowOutcomes.map((outcome) => ({
          label: t(`imports.outcomes.${outcome}`),
          value: summary[outcome],
          isBad: outcome === 'rejected',
          to: `?show=${outcome}`,
        }))}
      />

      {summary.needsConfirmation && !isDone && (
        <Alert color="orange" title={t('imports.manyLeavers')}>
          <Text size="sm" mb="xs">
            {t('problems.leaversNotConfirmed', { replace: { leavers: summary.absent } })}
          </Text>
          <Checkbox
            label={t('imports.confirmLeavers')}
            checked={confirmLeavers}
            onChange={(event) => setConfirmLeavers(event.currentTarget.checked)}
          />
        </Alert>
      )}

      <Card padding="md">
        <Group justify="space-between">
          <div>
            {!isDone && (
              <Text size="sm" fw={650}>
                {t(changes > 0 ? 'imports.nothingYet' : 'imports.nothingToChange')}
              </Text>
            )}
            {sideEffects
              .filter((kind) => summary[kind] > 0)
              .map((kind) => (
                <Text key={kind} size="sm" c="dimmed">
                  {t(`imports.effects.${kind}`, { count: summary[kind] })}
                </Text>
              ))}
          </div>
          <Group gap="sm">
            {summary.rejected > 0 && (
              <DownloadLinks
                downloads={[
                  {
                    label: t('imports.downloadRejected'),
                    href: urlOf(downloadRejectedRows, { id }),
                  },
                ]}
              />
            )}
            {isDone ? (
              <Button component={Link} to={paths.people}>
                {t('imports.seePeople')}
              </Button>
            ) : (
              <>
                <Button variant="default" onClick={onBack}>
                  {t('imports.backToColumns')}
                </Button>
                <Button
                  disabled={changes === 0 || (summary.needsConfirmation && !confirmLeavers)}
                  loading={apply.isPending}
                  onClick={() => apply.mutate({ id, confirmLeavers })}
                >
                  {t('imports.apply', { count: changes })}
                </Button>
              </>
            )}
          </Group>
        </Group>
      </Card>
      <ImportRows id={id} summary={summary} />
    </Stack>
  );
}
