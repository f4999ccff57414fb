import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconPlus, IconRoute } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listRoleMoves, removeRoleLink, type RoleMove } from '#contract/career-paths.ts';
import { linkKinds, pathRules } from '#rules/career-paths/moves.ts';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { LinkDialog } from './LinkDialog.tsx';

const namesOf = ({ from, to }: RoleMove) => ({ from: from.name, to: to.name });

export default function RoleLinksPage() {
  const { t } = useTranslation();
  const list = useList(listRoleMoves, {});
  const [editing, setEditing] = useState<RoleMove | 'new'>();
  const [removing, setRemoving] = useState<RoleMove>();
  const remove = useAction(removeRoleLink, () => setRemoving(undefined));

  const actions = (move: RoleMove) => (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <Button
        variant="subtle"
        size="xs"
        aria-label={t(move.link ? 'roleLinks.editOne' : 'roleLinks.addOne', namesOf(move))}
        onClick={() => setEditing(move)}
      >
        {t(move.link ? 'roleLinks.edit' : 'roleLinks.link')}
      </Button>
      {move.link && (
        <Button
          variant="subtle"
          color="red"
          size="xs"
          aria-label={t('roleLinks.removeOne', namesOf(move))}
          onClick={() => setRemoving(move)}
        >
          {t('roleLinks.remove')}
        </Button>
      )}
    </Group>
  );

  return (
    <TaxonomyAdminPage
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing('new')}>
          {t('roleLinks.add')}
        </Button>
      }
    >
      <Text size="sm" c="dimmed" maw={720}>
        {t('roleLinks.text', { least: pathRules.smallestGroup, years: pathRules.yearsOfMoves })}
      </Text>
      <List
        list={list}
        search={t('roleLinks.search')}
        choices={[
          {
            name: 'kind',
            label: t('roleLinks.show'),
            options: [
              ['', t('roleLinks.all')],
              ...linkKinds.map((kind) => [kind, t(`roleLinks.kinds.${kind}`)] as const),
              ['made', t('roleLinks.made')],
            ],
          },
        ]}
        empty={{ icon: IconRoute, title: t('roleLinks.none'), text: t('roleLinks.noneText') }}
      >
        {(moves) => (
          <DataTable
            rows={moves.map((move, id) => ({ ...move, id }))}
            columns={[
              { label: t('roleLinks.from'), cell: ({ from }) => <RoleName {...from} /> },
              { label: t('roleLinks.to'), cell: ({ to }) => <RoleName {...to} /> },
              {
                label: t('roleLinks.advice'),
                width: '28%',
                cell: ({ link }) => link && <Advice {...link} />,
              },
              {
                label: t('roleLinks.people'),
                width: 160,
                cell: ({ people }) => (
                  <Text size="sm" c={people ? undefined : 'dimmed'}>
                    {people
                      ? formatNumber(people)
                      : t('roleLinks.few', { least: pathRules.smallestGroup })}
                  </Text>
                ),
              },
              { label: t('roleLinks.actions'), isLabelHidden: true, cell: actions },
            ]}
          />
        )}
      </List>
      {editing && (
        <LinkDialog
          move={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title={t('roleLinks.removeOne', namesOf(removing))}
          text={t('roleLinks.removeText')}
          confirmLabel={t('roleLinks.removeLink')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ fromId: removing.from.id, toId: removing.to.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </TaxonomyAdminPage>
  );
}

function RoleName({ name, isAdopted }: RoleMove['from']) {
  const { t } = useTranslation();
  return (
    <Group gap={6}>
      <Text size="sm" fw={600} dir="auto">
        {name}
      </Text>
      {!isAdopted && <Badge color="gray">{t('roleLinks.inLibrary')}</Badge>}
    </Group>
  );
}

function Advice({ kind, note }: NonNullable<RoleMove['link']>) {
  const { t } = useTranslation();
  return (
    <Stack gap={2} align="flex-start">
      <Badge color={kind === 'recommended' ? 'green' : 'red'}>{t(`roleLinks.kinds.${kind}`)}</Badge>
      {note && (
        <Text size="xs" c="dimmed" dir="auto">
          {note}
        </Text>
      )}
    </Stack>
  );
}
