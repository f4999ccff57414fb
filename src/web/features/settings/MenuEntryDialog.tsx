import { Switch, TextInput } from '@mantine/core';
import { t } from 'i18next';
import { useState } from 'react';
import { getMenu, saveMenu, type MenuItem } from '#contract/appearance.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { GroupChoices } from '#web/entities/group/GroupChoices.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export type Menu = OutputOf<typeof getMenu>;

const newLink: MenuItem = {
  key: 'link',
  label: '',
  url: '',
  isHidden: false,
  hiddenFromGroupIds: [],
};

export const ownName = ({ key }: MenuItem) => (key === 'link' ? '' : t(`nav.${key}`));
export const nameOf = (item: MenuItem) => item.label || ownName(item);

export function MenuEntryDialog({
  menu,
  index,
  onClose,
}: {
  menu: Menu;
  index: number;
  onClose: () => void;
}) {
  // As it was on opening, so that a save after someone else's is refused.
  const [{ items, groups, ...rest }] = useState(menu);
  const item = items[index] ?? newLink;
  const form = useApiForm(saveMenu, {
    initialValues: {
      ...item,
      groups: groups.filter(({ id }) => item.hiddenFromGroupIds.includes(id)),
    },
    toInput: (values) => ({
      ...rest,
      items: items.toSpliced(index, 1, {
        ...values,
        hiddenFromGroupIds: values.groups.map(({ id }) => id),
      }),
    }),
    fieldOf: (path) => path.split('.')[2] ?? path,
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const field = form.fields.getInputProps;

  return (
    <FormDialog
      title={item === newLink ? t('menu.addLink') : t('common.editName', { name: nameOf(item) })}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('menu.label')}
        placeholder={ownName(item)}
        dir="auto"
        {...field('label')}
      />
      {item.key === 'link' && (
        <TextInput
          label={t('menu.url')}
          description={t('menu.urlText')}
          dir="ltr"
          {...field('url')}
        />
      )}
      <Switch label={t('menu.hideFromAll')} {...field('isHidden', { type: 'checkbox' })} />
      {!form.fields.values.isHidden && (
        <GroupChoices
          label={t('menu.hideFromGroups')}
          description={t('menu.hideFromGroupsText')}
          chosen={form.fields.values.groups}
          onChange={(chosen) => form.fields.setValues({ groups: chosen })}
        />
      )}
    </FormDialog>
  );
}
