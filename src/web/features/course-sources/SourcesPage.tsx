import { Button, Card, Group, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCloudShare, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  createPushKey,
  deleteCourseSource,
  listCourseSources,
  type CourseSource,
} from '#contract/course-sources.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, ErrorNotice, Loaded } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';
import { CatalogueDialog, CatalogueFigures } from './CatalogueDialog.tsx';
import { SourceDialog } from './SourceDialog.tsx';

export default function SourcesPage() {
  const { t } = useTranslation();
  const [isAdding, adding] = useDisclosure();
  const query = useQuery({
    ...queryOf(listCourseSources, {}),
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ latestImport }) => latestImport?.state === 'running') && 1000,
  });

  return (
    <Page
      title={t('nav.courseSources')}
      description={t('courseSources.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
          {t('courseSources.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={IconCloudShare}
              title={t('courseSources.empty')}
              text={t('courseSources.emptyText')}
            />
          ) : (
            <Stack>
              {items.map((source) => (
                <Source key={source.id} source={source} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isAdding && <SourceDialog onClose={adding.close} />}
    </Page>
  );
}

function Source({ source }: { source: CourseSource }) {
  const { t } = useTranslation();
  const { id, name, tracking, latestImport } = source;
  const [dialog, setDialog] = useState<'edit' | 'import' | 'remove' | 'replaceKey'>();
  const close = () => setDialog(undefined);
  const remove = useAction(deleteCourseSource, close);
  const makeKey = useAction(createPushKey, close);
  const isImporting = latestImport?.state === 'running';

  return (
    <Card component="section" aria-label={name}>
      <Stack>
        <Group justify="space-between">
          <div>
            <Title order={2} dir="auto">
              {name}
            </Title>
            <Text size="sm" c="dimmed">
              {t('courseSources.standing', {
                count: source.courses,
                tracking: t(`courseSources.trackings.${tracking}`),
              })}
            </Text>
          </div>
          <Group gap="xs">
            <Button variant="default" disabled={isImporting} onClick={() => setDialog('remove')}>
              {t('courseSources.remove')}
            </Button>
            <Button variant="default" onClick={() => setDialog('edit')}>
              {t('common.edit')}
            </Button>
            {tracking === 'push' && (
              <Button
                variant="default"
                onClick={() =>
                  source.hasPushKey ? setDialog('replaceKey') : makeKey.mutate({ id })
                }
              >
                {t(source.hasPushKey ? 'courseSources.replaceKey' : 'courseSources.makeKey')}
              </Button>
            )}
            <Button variant="light" disabled={isImporting} onClick={() => setDialog('import')}>
              {t('courseSources.importCatalogue')}
            </Button>
          </Group>
        </Group>
        {latestImport && <LatestImport latest={latestImport} />}
      </Stack>

      {dialog === 'edit' && <SourceDialog source={source} onClose={close} />}
      {dialog === 'import' && <CatalogueDialog source={source} onClose={close} />}
      {(dialog === 'remove' || dialog === 'replaceKey') && (
        <ConfirmDialog
          title={t(`courseSources.${dialog}Title`, { name })}
          text={t(`courseSources.${dialog}Text`)}
          confirmLabel={t(`courseSources.${dialog}`)}
          isPending={remove.isPending || makeKey.isPending}
          onConfirm={() => (dialog === 'remove' ? remove : makeKey).mutate({ id })}
          onClose={close}
        />
      )}
      {makeKey.data && (
        <Dialog
          size="lg"
          title={t('courseSources.keyTitle', { name })}
          closeOnClickOutside={false}
          onClose={makeKey.reset}
        >
          <Stack>
            <Text size="sm">{t('courseSources.keyText')}</Text>
            <CopyField label={t('courseSources.pushUrl')} value={makeKey.data.url} />
            <CopyField label={t('courseSources.key')} value={makeKey.data.key} />
          </Stack>
        </Dialog>
      )}
    </Card>
  );
}

function LatestImport({ latest }: { latest: NonNullable<CourseSource['latestImport']> }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { state, percent, counts, failure, startedAt } = latest;
  if (state === 'running')
    return (
      <Working
        label={t('courseSources.importing')}
        text={t('common.carriesOn')}
        percent={percent}
      />
    );
  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        {t('courseSources.lastImport', { date: dateTime(startedAt) })}
      </Text>
      {counts && <CatalogueFigures counts={counts} />}
      {failure && (
        <ErrorNotice>
          {t('courseSources.importFailed', {
            cause: codedText('problems', failure, failure.detail),
          })}
        </ErrorNotice>
      )}
    </Stack>
  );
}
