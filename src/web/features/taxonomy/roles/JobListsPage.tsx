import { Button, CloseButton, Group, Stack, TextInput } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  addJobTerm,
  listJobFamilies,
  listJobTerms,
  removeJobTerm,
  renameJobFamily,
  updateJobTerm,
} from '#contract/job-roles.ts';
import { jobTermKinds, type JobTermKind } from '#rules/opportunities.ts';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';

type Term = OutputOf<typeof listJobTerms>['items'][number];
type Row = Omit<Term, 'kind'>;

export default function JobListsPage() {
  const query = useQuery(queryOf(listJobTerms, {}));
  return (
    <TaxonomyAdminPage>
      <Loaded query={query}>
        {({ items }) =>
          jobTermKinds.map((kind) => (
            <Terms key={kind} kind={kind} terms={items.filter((term) => term.kind === kind)} />
          ))
        }
      </Loaded>
      <Families />
    </TaxonomyAdminPage>
  );
}

function Rows<One extends Row>(props: { rows: One[]; actions: (row: One) => ReactNode }) {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={props.rows}
      columns={[
        { label: t('jobLists.name'), width: '50%', cell: ({ name }) => <bdi>{name}</bdi> },
        { label: t('jobLists.roles'), width: '20%', cell: ({ roles }) => formatNumber(roles) },
        {
          label: t('list.actions'),
          isLabelHidden: true,
          cell: (row) => (
            <Group justify="flex-end" gap={4} wrap="nowrap">
              {props.actions(row)}
            </Group>
          ),
        },
      ]}
    />
  );
}

function Terms({ kind, terms }: { kind: JobTermKind; terms: Term[] }) {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<Term | 'new'>();
  const [removing, setRemoving] = useState<Term>();
  const move = useAction(updateJobTerm);
  const remove = useAction(removeJobTerm, () => setRemoving(undefined));

  return (
    <Section title={t(`jobLists.${kind}.title`)} description={t(`jobLists.${kind}.text`)}>
      <Stack gap="sm">
        {terms.length === 0 ? (
          <NothingYet text={t(`jobLists.${kind}.empty`)} />
        ) : (
          <Rows
            rows={terms}
            actions={(term) => (
              <>
                <MoveButtons
                  items={terms}
                  index={terms.indexOf(term)}
                  name={term.name}
                  onChange={(moved) =>
                    move.mutate({ id: term.id, position: moved.indexOf(term) + 1 })
                  }
                />
                <EditButton name={term.name} onClick={() => setEditing(term)} />
                <CloseButton
                  aria-label={t('common.remove', { name: term.name })}
                  onClick={() => setRemoving(term)}
                />
              </>
            )}
          />
        )}
        <Button variant="default" me="auto" onClick={() => setEditing('new')}>
          {t(`jobLists.${kind}.add`)}
        </Button>
      </Stack>
      {editing && (
        <NameDialog
          kind={kind}
          row={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title={t('jobLists.removeTitle', { name: removing.name })}
          text={t('jobLists.removeText')}
          confirmLabel={t('jobLists.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Section>
  );
}

function Families() {
  const { t } = useTranslation();
  const list = useList(listJobFamilies, {});
  const [editing, setEditing] = useState<Row>();
  return (
    <Section title={t('jobLists.family.title')} description={t('jobLists.family.text')}>
      <List
        list={list}
        search={t('jobLists.family.search')}
        empty={{ icon: IconBriefcase, title: t('jobLists.family.empty') }}
      >
        {(families) => (
          <Rows
            rows={families}
            actions={(family) => (
              <EditButton name={family.name} onClick={() => setEditing(family)} />
            )}
          />
        )}
      </List>
      {editing && <NameDialog kind="family" row={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

function NameDialog(props: { kind: JobTermKind | 'family'; row?: Row; onClose: () => void }) {
  const { t } = useTranslation();
  const { kind, row, onClose } = props;
  const form = useApiForm(kind === 'family' ? renameJobFamily : row ? updateJobTerm : addJobTerm, {
    initialValues: { name: row?.name ?? '' },
    toInput({ name }) {
      if (kind === 'family') return { from: row?.name ?? '', name };
      return row ? { id: row.id, name } : { kind, name };
    },
    onSuccess: onClose,
  });
  const title =
    row || kind === 'family'
      ? t('jobLists.rename', { name: row?.name ?? '' })
      : t(`jobLists.${kind}.add`);
  return (
    <FormDialog title={title} form={form} submitLabel={t('common.saveChanges')} onClose={onClose}>
      <TextInput
        data-autofocus
        label={t('jobLists.name')}
        dir="auto"
        {...form.fields.getInputProps('name')}
      />
    </FormDialog>
  );
}
