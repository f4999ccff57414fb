import {
  Anchor,
  Button,
  Group,
  Input,
  NativeSelect,
  Paper,
  Stack,
  Switch,
  Text,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import { downloadFile } from '#contract/media.ts';
import { scormPart, type ScormPart } from '#contract/scorm-course.ts';
import {
  getScormImport,
  getScormPackage,
  previewScorm,
  type ScormLaunch,
} from '#contract/scorm.ts';
import { paths } from '#rules/paths.ts';
import { completionRules } from '#rules/scorm/results.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { useUnsentFile } from '#web/entities/media/unsent-files.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { ImportState, isUnderWay } from './importing/ImportState.tsx';
import { Report } from './importing/Report.tsx';
import { ZipDrop } from './importing/ZipDrop.tsx';
import { Stage } from './stage/Stage.tsx';

const launches = scormPart.shape.launch.unwrap().options;

export default function ScormEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const part = fields.scorm ?? scormPart.parse({});
  const change = (changes: Partial<ScormPart>) =>
    set(({ scorm }) => ({ scorm: { ...scormPart.parse({}), ...scorm, ...changes } }));
  const [importId, setImportId] = useState<number>();

  function adopt(fileId: number) {
    setImportId(undefined);
    change({ fileId });
  }

  return (
    <Stack>
      <Input.Wrapper labelElement="div" label={t('scorm.package')} error={errorAt('scorm.fileId')}>
        <Stack gap="sm" my={6}>
          {part.fileId !== null && <Package fileId={part.fileId} title={fields.title} />}
          {importId !== undefined && <Importing id={importId} onReady={adopt} />}
          <ZipDrop
            hint={t(
              part.fileId === null
                ? 'scorm.import.dropOne'
                : card.publishedAt
                  ? 'scorm.import.dropNewer'
                  : 'scorm.import.dropOther',
            )}
            onImport={({ id }) => setImportId(id)}
          />
          {part.fileId === null && !card.course && (
            <Anchor component={Link} to={paths.scormImport} size="sm">
              {t('scorm.import.many')}
            </Anchor>
          )}
        </Stack>
      </Input.Wrapper>
      {part.fileId !== null && (
        <Settings
          fileId={part.fileId}
          part={part}
          error={errorAt('scorm.rule')}
          onChange={change}
        />
      )}
      <BodyEditor {...props} label={t('content.notes')} />
    </Stack>
  );
}

function Importing({ id, onReady }: { id: number; onReady: (fileId: number) => void }) {
  const query = useQuery({
    ...queryOf(getScormImport, { id }),
    refetchInterval: ({ state }) => (!state.data || isUnderWay(state.data) ? 500 : false),
  });
  const fileId = query.data?.state === 'ready' ? query.data.fileId : null;
  const adopt = useEffectEvent(onReady);
  useEffect(() => {
    if (fileId !== null) adopt(fileId);
  }, [fileId]);
  useUnsentFile(!query.data || isUnderWay(query.data));
  return <Loaded query={query}>{(each) => <ImportState of={each} />}</Loaded>;
}

function Package({ fileId, title }: { fileId: number; title: string }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getScormPackage, { fileId }));
  const [launch, play] = useState<ScormLaunch>();
  const preview = useAction(previewScorm, play);
  if (launch) return <Stage title={title} launch={launch} onClosed={() => play(undefined)} />;
  return (
    <Loaded query={query}>
      {({ name, report }) => (
        <Paper withBorder p="md" radius="md" bg="none">
          <Group justify="space-between" mb="sm" gap="sm">
            <Anchor
              href={urlOf(downloadFile, { id: fileId })}
              download
              fw={650}
              dir="auto"
              style={{ overflowWrap: 'anywhere' }}
            >
              {name}
            </Anchor>
            <Button
              variant="default"
              size="xs"
              loading={preview.isPending}
              onClick={() => preview.mutate({ fileId })}
            >
              {t('scorm.preview')}
            </Button>
          </Group>
          <Report report={report} />
        </Paper>
      )}
    </Loaded>
  );
}

interface SettingsProps {
  fileId: number;
  part: ScormPart;
  error: string | undefined;
  onChange: (changes: Partial<ScormPart>) => void;
}

function Settings({ fileId, part, error, onChange }: SettingsProps) {
  const { t } = useTranslation();
  const suited = useQuery(queryOf(getScormPackage, { fileId })).data?.rule;
  const rule = part.rule ?? suited ?? 'not_failed';
  return (
    <>
      <div>
        <NativeSelect
          label={t('scorm.rule')}
          error={error}
          data={completionRules.map((value) => ({
            value,
            label: t(`scorm.rules.${value}.author`),
          }))}
          value={rule}
          onChange={({ currentTarget }) =>
            onChange({ rule: completionRules[currentTarget.selectedIndex] })
          }
        />
        <Text size="xs" c="dimmed" mt={4}>
          {t('scorm.ruleText')}
        </Text>
      </div>
      <NativeSelect
        label={t('scorm.launch')}
        data={launches.map((value) => ({ value, label: t(`scorm.launches.${value}`) }))}
        value={part.launch}
        onChange={({ currentTarget }) =>
          onChange({ launch: launches[currentTarget.selectedIndex] })
        }
      />
      <Switch
        label={t('scorm.mayStartOver')}
        description={t('scorm.mayStartOverText')}
        checked={part.mayStartOver}
        onChange={({ currentTarget }) => onChange({ mayStartOver: currentTarget.checked })}
      />
    </>
  );
}
