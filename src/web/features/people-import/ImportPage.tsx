import { Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { getPeopleImport, type PeopleImport } from '#contract/people-import.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf, refreshAll } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';
import { MappingStep } from './MappingStep.tsx';
import { PreviewStep } from './PreviewStep.tsx';

const stepOf = { mapping: 0, previewing: 1, ready: 1, applying: 2, done: 3 };

export default function ImportPage() {
  const query = useQuery({
    ...queryOf(getPeopleImport, { id: Number(useParams().id) }),
    refetchInterval: ({ state: { data } }) =>
      (data?.state === 'previewing' || data?.state === 'applying') && 500,
  });
  return (
    <Loaded query={query} isPage>
      {(record) => <Import record={record} />}
    </Loaded>
  );
}

function Import({ record }: { record: PeopleImport }) {
  const { t } = useTranslation();
  const [isRemapping, setRemapping] = useState(false);
  const state = isRemapping ? 'mapping' : record.state;

  // The work ends in the background, where no write of this page is there to refresh the rest.
  useEffect(() => {
    if (record.state === 'done') void refreshAll();
  }, [record.state]);

  return (
    <Page
      title={t('imports.titleOf', { file: record.fileName })}
      back={{ to: paths.peopleImports, label: t('imports.all') }}
    >
      <Steps current={stepOf[state]} />
      {state === 'mapping' && (
        <MappingStep
          key={record.layout.encoding}
          record={record}
          onStarted={() => setRemapping(false)}
        />
      )}
      {state === 'previewing' && (
        <Working
          label={t('imports.checking')}
          text={t('common.carriesOn')}
          percent={record.progress}
        />
      )}
      {state === 'applying' && (
        <Working label={t('imports.applying')} text={t('common.carriesOn')} />
      )}
      {(state === 'ready' || state === 'done') && record.summary && (
        <PreviewStep record={record} summary={record.summary} onBack={() => setRemapping(true)} />
      )}
    </Page>
  );
}

function Steps({ current }: { current: number }) {
  const { t } = useTranslation();
  return (
    <Group component="ol" gap="lg" m={0} p={0}>
      {(['columns', 'preview', 'import'] as const).map((step, index) => (
        <Group component="li" key={step} gap={8} aria-current={index === current && 'step'}>
          <ThemeIcon
            radius="xl"
            size={26}
            fz="xs"
            fw={700}
            variant={index === current ? 'filled' : 'light'}
            color={index > current ? 'gray' : 'brand'}
            aria-hidden
          >
            {index < current ? <IconCheck size={15} /> : formatNumber(index + 1)}
          </ThemeIcon>
          <Text size="sm" fw={index === current ? 650 : 400}>
            {t(`imports.steps.${step}`)}
          </Text>
        </Group>
      ))}
    </Group>
  );
}
