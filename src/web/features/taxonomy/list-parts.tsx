import { ActionIcon, Anchor, Button, Group, Menu, Text } from '@mantine/core';
import { IconDots, IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { EditButton } from '#web/ui/EditButton.tsx';

export const AddButton = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={onClick}>
    {label}
  </Button>
);

export function ImportButton() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to={paths.taxonomyImport} variant="default">
      {t('taxonomy.import')}
    </Button>
  );
}

/** Says that the list is narrowed by a link, which its own filters cannot show. */
export function Narrowed({ text, onClear }: { text: string; onClear: () => void }) {
  const { t } = useTranslation();
  return (
    <Group gap="xs">
      <Text size="sm">{text}</Text>
      <Anchor component="button" type="button" size="sm" onClick={onClear}>
        {t('taxonomy.skill.allCategories')}
      </Anchor>
    </Group>
  );
}

/** Editing is in view, and what is rarer or harder to undo is in a menu. */
export function RowMenu(props: {
  name: string;
  onEdit: () => void;
  more?: [label: string, onClick: () => void][];
}) {
  const { name, onEdit, more = [] } = props;
  const { t } = useTranslation();
  return (
    <Group justify="flex-end" gap={4} wrap="nowrap">
      <EditButton name={name} onClick={onEdit} />
      {more.length > 0 && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('taxonomy.actionsFor', { name })}
            >
              <IconDots size={18} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {more.map(([label, onClick]) => (
              <Menu.Item key={label} onClick={onClick}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}
