import {
  ActionIcon,
  Anchor,
  Box,
  Button,
  Group,
  Menu,
  Text,
  Textarea,
  type TextareaProps,
} from '@mantine/core';
import { IconDots, IconPlus } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import type { Choice } from '#web/ui/List.tsx';
import { Loaded } from '#web/ui/states.tsx';

const publishers: Record<string, string | undefined> = { esco: 'ESCO', onet: 'O*NET' };

export function useSources() {
  const { t } = useTranslation();
  const nameOf = (source: string | null) => publishers[source ?? ''] ?? t('taxonomy.own');
  const choice: Choice = {
    name: 'source',
    label: t('taxonomy.source'),
    options: [
      ['', t('taxonomy.anySource')],
      ...['own', 'esco', 'onet'].map((source) => [source, nameOf(source)] as const),
    ],
  };
  return { nameOf, choice };
}

export function EditsStay({ source }: { source?: string | null }) {
  const { t } = useTranslation();
  const publisher = publishers[source ?? ''];
  return (
    publisher && (
      <Text size="sm" c="dimmed">
        {t('taxonomy.editsStay', { source: publisher })}
      </Text>
    )
  );
}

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

/** A short dialog would cut off its picker's list. */
export const RoomForOptions = ({ children }: { children: ReactNode }) => (
  <Box mih={280}>{children}</Box>
);

export const linesOf = (text: string) => text.split('\n').filter((line) => line.trim() !== '');

export function LabelsInput(props: TextareaProps) {
  const { t } = useTranslation();
  return (
    <Textarea
      description={t('taxonomy.onePerLine')}
      dir="auto"
      autosize
      minRows={2}
      maxRows={6}
      {...props}
    />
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

/** Shows a dialog once what it edits has been read. The query must not be answered from the cache. */
export function WhenRead<Data>(props: {
  query: UseQueryResult<Data>;
  title: string;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}) {
  const { query, children, ...dialog } = props;
  if (query.data) return children(query.data);
  return (
    query.isError && (
      <Dialog {...dialog}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    )
  );
}
