import { ActionIcon, Button, Card, Group, SimpleGrid, Text } from '@mantine/core';
import {
  IconDownload,
  IconLibraryPhoto,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listLibraryFiles, removeLibraryFile, type LibraryFile } from '#contract/media-library.ts';
import { fileKinds } from '#contract/media.ts';
import { formatSize, unavailableText } from '#web/entities/media/FileLink.tsx';
import { Thumbnail } from '#web/entities/media/Thumbnail.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { AddDialog, DescribeDialog } from './LibraryDialogs.tsx';

type Opened = { dialog: 'add' } | { dialog: 'describe' | 'remove'; item: LibraryFile };

export default function MediaHubPage() {
  const { t } = useTranslation();
  const list = useList(
    listLibraryFiles,
    {},
    {
      followsWhile: ({ items }) => items.some(({ file }) => file.availability === 'processing'),
    },
  );
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);
  const remove = useAction(removeLibraryFile, () => {
    close();
    confirmDone(t('media.hub.removed'));
  });
  const add = (
    <Button
      leftSection={<IconPlus size={16} aria-hidden />}
      onClick={() => setOpened({ dialog: 'add' })}
    >
      {t('media.hub.add')}
    </Button>
  );
  const { kinds } = list.values;

  return (
    <Page title={t('nav.mediaHub')} description={t('admin.about.mediaHub')} actions={add}>
      <List
        list={{
          ...list,
          values: { ...list.values, kinds: Array.isArray(kinds) ? kinds.join() : '' },
        }}
        search={t('media.hub.search')}
        choices={[
          {
            name: 'kinds',
            label: t('media.hub.kind'),
            options: [
              ['', t('media.hub.anyKind')],
              ...fileKinds.map((kind) => [kind, t(`media.kinds.${kind}`)] as const),
            ],
          },
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['newest', t('list.newest')],
              ['title', t('list.byTitle')],
            ],
          },
        ]}
        empty={{
          icon: IconLibraryPhoto,
          title: t('media.hub.empty'),
          text: t('media.hub.emptyText'),
          action: add,
        }}
      >
        {(items) => (
          <SimpleGrid cols={{ base: 2, md: 3, lg: 4 }}>
            {items.map((item) => (
              <Tile
                key={item.file.id}
                item={item}
                onOpen={(dialog) => setOpened({ dialog, item })}
              />
            ))}
          </SimpleGrid>
        )}
      </List>
      {opened?.dialog === 'add' && <AddDialog onClose={close} />}
      {opened?.dialog === 'describe' && (
        <DescribeDialog
          file={opened.item.file}
          title={opened.item.title}
          alt={opened.item.picture?.alt}
          onClose={close}
        />
      )}
      {opened?.dialog === 'remove' && (
        <ConfirmDialog
          title={t('media.hub.removeTitle', { title: opened.item.title })}
          text={t('media.hub.removeText')}
          confirmLabel={t('media.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: opened.item.file.id })}
          onClose={close}
        />
      )}
    </Page>
  );
}

function Tile({
  item,
  onOpen,
}: {
  item: LibraryFile;
  onOpen: (dialog: 'describe' | 'remove') => void;
}) {
  const { t } = useTranslation();
  const { file, title: name, uses } = item;
  const quiet = { variant: 'subtle', color: 'gray' };
  return (
    <Card component="article" padding="sm" aria-label={name}>
      <Card.Section>
        <Thumbnail {...item} />
      </Card.Section>
      <Text
        size="sm"
        fw={650}
        mt="sm"
        lineClamp={2}
        dir="auto"
        style={{ overflowWrap: 'anywhere' }}
      >
        {name}
      </Text>
      <Text size="xs" c={file.availability === 'blocked' ? 'red' : 'dimmed'}>
        {unavailableText(file) ??
          t('media.hub.facts', { size: formatSize(file.size), count: uses })}
      </Text>
      {file.scan === 'unscanned' && file.availability === 'ready' && (
        <Text size="xs" c="orange">
          {t('media.unscanned')}
        </Text>
      )}
      <Group gap={4} justify="flex-end" mt="auto" pt={4}>
        {file.availability === 'ready' && (
          <ActionIcon
            {...quiet}
            component="a"
            href={`${file.url}?download=true`}
            download
            aria-label={t('media.hub.download', { name })}
          >
            <IconDownload size={16} aria-hidden />
          </ActionIcon>
        )}
        <ActionIcon
          {...quiet}
          aria-label={t('common.editName', { name })}
          onClick={() => onOpen('describe')}
        >
          <IconPencil size={16} aria-hidden />
        </ActionIcon>
        <ActionIcon
          {...quiet}
          aria-label={t('common.remove', { name })}
          onClick={() => onOpen('remove')}
        >
          <IconTrash size={16} aria-hidden />
        </ActionIcon>
      </Group>
    </Card>
  );
}
