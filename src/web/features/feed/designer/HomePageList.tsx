import { ActionIcon, Anchor, Badge, Box, Button, Card, Group, Text } from '@mantine/core';
import { IconLayoutDashboard, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  deleteHomePage,
  orderHomePages,
  unpublishHomePage,
  type HomePage,
} from '#contract/home-pages.ts';
import { paths } from '#rules/paths.ts';
import { formatList } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { SortableList } from '#web/ui/SortableList.tsx';
import { Empty } from '#web/ui/states.tsx';

export function HomePageBadge({ page }: { page: HomePage }) {
  const { t } = useTranslation();
  const state = page.hasUnpublishedChanges ? 'changed' : page.publishedAt ? 'published' : 'draft';
  const colours = { changed: 'orange', published: 'green', draft: 'gray' };
  return <Badge color={colours[state]}>{t(`homePages.states.${state}`)}</Badge>;
}

export function HomePageList({ pages }: { pages: HomePage[] }) {
  const { t } = useTranslation();
  const [deleted, setDeleted] = useState<HomePage>();
  const order = useAction(orderHomePages);
  const unpublish = useAction(unpublishHomePage);
  const remove = useAction(deleteHomePage, () => setDeleted(undefined));
  const asked = order.isPending ? order.variables.ids : [];
  const items = pages.toSorted((a, b) => asked.indexOf(a.id) - asked.indexOf(b.id));
  return (
    <Page
      isNarrow
      title={t('nav.homePages')}
      description={t('homePages.text')}
      actions={
        <Button
          component={Link}
          to={`${paths.homePages}/new`}
          leftSection={<IconPlus size={16} aria-hidden />}
        >
          {t('homePages.add')}
        </Button>
      }
    >
      {pages.length === 0 && (
        <Empty
          icon={IconLayoutDashboard}
          title={t('homePages.none')}
          text={t('homePages.noneText')}
        />
      )}
      <SortableList
        items={items}
        nameOf={({ name }) => name}
        onChange={(moved) => order.mutate({ ids: moved.map(({ id }) => id) })}
      >
        {(page, { handle, moveButtons }) => (
          <Card padding="sm">
            <Group gap="xs">
              {handle}
              <Box flex="1 1 10rem" miw={0}>
                <Anchor component={Link} to={`${paths.homePages}/${page.id}`} fw={600} dir="auto">
                  {page.name}
                </Anchor>
                <Text size="xs" c="dimmed">
                  {formatList(page.groups.map(({ name }) => name)) || t('homePages.everyone')}
                </Text>
              </Box>
              <HomePageBadge page={page} />
              <Group gap={2} wrap="nowrap" ms="auto">
                {page.publishedAt && (
                  <Button
                    size="compact-xs"
                    variant="subtle"
                    color="gray"
                    aria-label={t('homePages.unpublishName', { name: page.name })}
                    onClick={() => unpublish.mutate({ id: page.id })}
                  >
                    {t('homePages.unpublish')}
                  </Button>
                )}
                {moveButtons}
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={t('common.remove', { name: page.name })}
                  onClick={() => setDeleted(page)}
                >
                  <IconTrash size={16} aria-hidden />
                </ActionIcon>
              </Group>
            </Group>
          </Card>
        )}
      </SortableList>
      {deleted && (
        <ConfirmDialog
          title={t('homePages.deleteTitle')}
          text={t('homePages.deleteText', { name: deleted.name })}
          confirmLabel={t('common.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: deleted.id })}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </Page>
  );
}
