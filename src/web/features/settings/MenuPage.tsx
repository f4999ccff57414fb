import { Badge, Box, Button, Card, Group, NativeSelect, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { getMenu, navigationVersions, saveMenu } from '#contract/appearance.ts';
import { paths } from '#rules/paths.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { EditButton } from '#web/ui/EditButton.tsx';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { MenuEntryDialog, nameOf, ownName, type Menu } from './MenuEntryDialog.tsx';
import { SettingsForm } from './SettingsForm.tsx';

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
              <EditButton name={name} onClick={() => setEditedIndex(index)} />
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
        <MenuEntryDialog
          menu={menu}
          index={editedIndex}
          onClose={() => setEditedIndex(undefined)}
        />
      )}
    </Section>
  );
}
