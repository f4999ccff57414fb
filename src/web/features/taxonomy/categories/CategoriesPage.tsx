import { Anchor, Stack, Text } from '@mantine/core';
import { IconFolders } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  deleteCategory,
  listManagedCategories,
  type ManagedCategory,
} from '#contract/taxonomy-editing.ts';
import { paths } from '#rules/paths.ts';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { AddButton, Narrowed, RowMenu } from '../list-parts.tsx';
import { CategoryDialog } from './CategoryDialog.tsx';

export default function CategoriesPage() {
  const { t } = useTranslation();
  const list = useList(listManagedCategories, {});
  const [editing, setEditing] = useState<{ category?: ManagedCategory }>();
  const [deleting, setDeleting] = useState<ManagedCategory>();

  return (
    <TaxonomyAdminPage
      actions={<AddButton label={t('taxonomy.categoryList.add')} onClick={() => setEditing({})} />}
    >
      <Stack>
        {list.chosenNames.includes('parentId') && (
          <Narrowed
            text={t('taxonomy.categoryList.inParent')}
            onClear={() => list.set({ parentId: null })}
          />
        )}
        <List
          list={list}
          search={t('taxonomy.categoryList.search')}
          empty={{
            icon: IconFolders,
            title: t('taxonomy.categoryList.empty'),
            text: t('taxonomy.categoryList.emptyText'),
          }}
        >
          {(categories) => (
            <DataTable
              rows={categories}
              columns={[
                {
                  label: t('taxonomy.category'),
                  cell: ({ name }) => (
                    <Text size="sm" fw={600}>
                      <bdi>{name}</bdi>
                    </Text>
                  ),
                },
                { label: t('taxonomy.categoryList.parent'), cell: ({ parent }) => parent?.name },
                {
                  label: t('taxonomy.skills'),
                  cell: ({ id, name, skills: total }) => (
                    <Count
                      total={total}
                      to={`${paths.taxonomy}?categoryId=${id}`}
                      label={t('taxonomy.categoryList.skillsIn', { name, total })}
                    />
                  ),
                },
                {
                  label: t('taxonomy.categoryList.below'),
                  cell: ({ id, name, categories: total }) => (
                    <Count
                      total={total}
                      to={`${paths.skillCategories}?parentId=${id}`}
                      label={t('taxonomy.categoryList.categoriesIn', { name, total })}
                    />
                  ),
                },
                {
                  label: t('list.actions'),
                  isLabelHidden: true,
                  cell: (category) => (
                    <RowMenu
                      name={category.name}
                      onEdit={() => setEditing({ category })}
                      more={[[t('common.delete'), () => setDeleting(category)]]}
                    />
                  ),
                },
              ]}
            />
          )}
        </List>
      </Stack>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && <DeleteDialog category={deleting} onClose={() => setDeleting(undefined)} />}
    </TaxonomyAdminPage>
  );
}

const Count = ({ total, to, label }: { total: number; to: string; label: string }) =>
  total === 0 ? (
    formatNumber(0)
  ) : (
    <Anchor component={Link} to={to} size="sm" underline="always" aria-label={label}>
      {formatNumber(total)}
    </Anchor>
  );

function DeleteDialog({ category, onClose }: { category: ManagedCategory; onClose: () => void }) {
  const { t } = useTranslation();
  const { id, name, parent } = category;
  const remove = useAction(deleteCategory, () => {
    confirmDone(t('taxonomy.categoryList.deleted', { name }));
    onClose();
  });
  return (
    <ConfirmDialog
      title={t('taxonomy.categoryList.deleteTitle', { name })}
      text={
        parent
          ? t('taxonomy.categoryList.deleteText', { parent: parent.name })
          : t('taxonomy.categoryList.deleteTopText')
      }
      confirmLabel={t('common.delete')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate({ id })}
      onClose={onClose}
    />
  );
}
