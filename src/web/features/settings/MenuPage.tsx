import {
  Badge,
  Box,
  Button,
  Card,
  Group,
  NativeSelect,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { getMenu, navigationVersions, saveMenu, type MenuItem } from '#contract/appearance.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { GroupChoices } from '#web/entities/group/GroupChoices.tsx';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SettingsForm } from './SettingsForm.tsx';

type Menu = OutputOf<typeof getMenu>;

const newLink: MenuItem = {
  key: 'link',
  label: '',
  url: '',
  isHidden: false,
  hiddenFromGroupIds: [],
};
const ownName = ({ key }: MenuItem) => (key === 'link' ? '' : t(`nav.${key}`));
const nameOf = (item: MenuItem) => item.label || ownName(item);

export default function MenuPage() {
  const query = useQuery(queryOf(getMenu, {}));
  return (
    <Page title={t('nav.menuEditor')} description={t('menu.text')} isNarrow>
      <Loaded query={query}>{(menu) => <Entries menu={menu} />}</Loaded>
      <Section title={t('nav.settings')}>
        <SettingsForm path={paths.menuEditor} />
      </Section>
    </Page>
  );
}

/** Each change is saved as it is made. */
function Entries({ menu }: { menu: Menu }) {
  const [editedIndex, setEditedIndex] = useState<number>();
  const save = useAction(saveMenu);
  const change = (changes: Partial<Menu>) =>
    !save.isPending && save.mutate({ ...menu, ...changes });
  const { items, layout } = save.isPending ? save.variables : menu;

  return (
    <Section title={t('menu.entries')} description={t('menu.entriesText')}>
      <Card padding={0} className="divided">
        {items.map((item, index) => {
          const name = nameOf(item);
          const { length: hiddenFrom } = item.hiddenFromGroupIds;
          return (
            <Group key={item.key + item.label + item.url} px="md" py="xs" gap="xs">
              <MoveButtons
                items={items}
                index={index}
                name={name}
                onChange={(moved) => change({ items: moved })}
              />
              <Box flex="1 1 6rem" miw={0}>
                <Text size="sm" fw={600} dir="auto">
                  {name}
                </Text>
                <Text size="xs" c="dimmed" truncate>
                  {item.url || (item.label && ownName(item))}
                </Text>
              </Box>
              {item.isHidden && <Badge color="gray">{t('menu.hidden')}</Badge>}
              {!item.isHidden && hiddenFrom > 0 && (
                <Badge color="gray">{t('menu.hiddenFrom', { count: hiddenFrom })}</Badge>
              )}
              {item.key === 'link' && (
                <Button
                  variant="subtle"
                  color="red"
                  size="compact-sm"
                  aria-label={t('common.remove', { name })}
                  onClick={() => change({ items: items.toSpliced(index, 1) })}
                >
                  {t('branding.remove')}
                </Button>
              )}
              <Button
                variant="subtle"
                size="compact-sm"
                aria-label={t('common.editName', { name })}
                onClick={() => setEditedIndex(index)}
              >
                {t('common.edit')}
              </Button>
            </Group>
          );
        })}
        <Group p="md" justify="space-between" align="flex-end">
          <NativeSelect
            label={t('menu.layout')}
            data={navigationVersions.map((value) => ({ value, label: t(`menu.layouts.${value}`) }))}
            value={layout}
            onChange={({ currentTarget }) =>
              change({ layout: navigationVersions.find((value) => value === currentTarget.value) })
            }
          />
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => setEditedIndex(items.length)}
          >
            {t('menu.addLink')}
          </Button>
        </Group>
      </Card>
      {editedIndex !== undefined && (
        <EntryDialog menu={menu} index={editedIndex} onClose={() => setEditedIndex(undefined)} />
      )}
    </Section>
  );
}

function EntryDialog({ menu, index, onClose }: { menu: Menu; index: number; onClose: () => void }) {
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
