import { Card } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { getManagedRole } from '#contract/taxonomy-editing.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { type EditableRole, RoleFields, useRoleForm } from './RoleForm.tsx';

export default function RoleEditorPage() {
  const { id, baseRoleId } = useParams();
  const fromId = id ?? baseRoleId;
  const query = useQuery({
    ...queryOf(getManagedRole, { id: Number(fromId) }),
    gcTime: 0,
    enabled: fromId !== undefined,
  });
  if (fromId === undefined) return <Editor />;
  return (
    <Loaded query={query} isPage>
      {(role) => (id ? <Editor role={role} /> : <Editor base={role} />)}
    </Loaded>
  );
}

function Editor({ role, base }: { role?: EditableRole; base?: EditableRole }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useRoleForm({ role, base }, (id) => navigate(paths.role(id), afterSaving));
  const from = role ?? base;
  return (
    <Page
      title={role ? t('common.editName', { name: role.title }) : t('taxonomy.role.add')}
      description={base && t('career.basedOn', { title: base.title })}
      back={
        from
          ? { to: paths.role(from.id), label: from.title }
          : { to: paths.roles, label: t('career.types.job_role') }
      }
      isNarrow
    >
      <Card>
        <Form
          form={form}
          actions={
            <SubmitButton form={form}>
              {t(role ? 'common.saveChanges' : 'taxonomy.role.add')}
            </SubmitButton>
          }
        >
          <RoleFields isOnPage form={form} source={role?.source} />
        </Form>
      </Card>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Page>
  );
}
