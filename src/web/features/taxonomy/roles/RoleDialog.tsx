import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getManagedRole, type ManagedRole } from '#contract/taxonomy-editing.ts';
import { queryOf } from '#web/lib/queries.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { WhenRead } from '../form-parts.tsx';
import { type EditableRole, RoleFields, useRoleForm } from './RoleForm.tsx';

export function EditRole({ role, onClose }: { role: ManagedRole; onClose: () => void }) {
  const query = useQuery({ ...queryOf(getManagedRole, { id: role.id }), gcTime: 0 });
  return (
    <WhenRead query={query} title={role.title} onClose={onClose}>
      {(details) => <RoleDialog role={details} onClose={onClose} />}
    </WhenRead>
  );
}

export function RoleDialog({ role, onClose }: { role?: EditableRole; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useRoleForm({ role }, onClose);
  return (
    <FormDialog
      title={role ? t('common.editName', { name: role.title }) : t('taxonomy.role.add')}
      form={form}
      submitLabel={t(role ? 'common.saveChanges' : 'taxonomy.role.add')}
      onClose={onClose}
    >
      <RoleFields form={form} source={role?.source} />
    </FormDialog>
  );
}
