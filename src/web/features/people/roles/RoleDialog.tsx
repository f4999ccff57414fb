import { Button, Checkbox, Fieldset, Group, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { createAccessRole, updateAccessRole } from '#contract/access-roles.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { areaOf, mayHold, permissionAreas } from '#rules/access-roles.ts';
import { grantablePermissions, type GrantablePermission } from '#rules/permissions.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { OptionSelect } from '../OptionSelect.tsx';
import { roleLabel } from './role-texts.ts';

export type Role = OutputOf<typeof createAccessRole>;

interface Props {
  /** Missing for a new role. */
  role?: Role;
  everyoneHas: GrantablePermission[];
  onClose: () => void;
}

const listedOrder = Object.keys(areaOf);
const listed = grantablePermissions.toSorted(
  (a, b) => listedOrder.indexOf(a) - listedOrder.indexOf(b),
);
/** Without it, a role's holders would not find the pages that it opens. */
const usualStart: GrantablePermission[] = ['ADMIN_ONLY'];

export function RoleDialog({ role, everyoneHas, onClose }: Props) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const isOwn = (permission: GrantablePermission) => user.permissions.includes(permission);
  const possible = (isLimited: boolean) =>
    listed.filter((permission) => mayHold({ key: role?.key, isLimited }, permission));
  const defaults = role?.defaults;

  const form = useApiForm(role ? updateAccessRole : createAccessRole, {
    initialValues: {
      name: role?.name ?? '',
      description: role?.description ?? '',
      unitId: role?.unit ?? null,
      permissions: role?.permissions ?? usualStart.filter(isOwn),
    },
    toInput({ name, description, unitId, permissions: ticked }) {
      const permissions = possible(unitId !== null).filter((permission) =>
        ticked.includes(permission),
      );
      const custom = { name, description, unitId: unitId?.id ?? null, permissions };
      return role
        ? { ...(defaults ? { permissions } : custom), key: role.key, version: role.version }
        : custom;
    },
    onSuccess(saved) {
      confirmDone(role ? t('common.saved') : t('people.added', { name: roleLabel(saved) }));
      onClose();
    },
  });
  const { values, errors, getInputProps: field } = form.fields;
  // What everyone has is offered only where it can be taken away. Another role keeps it, unseen.
  const offered = possible(values.unitId !== null).filter(
    (permission) => role?.key === 'member' || !everyoneHas.includes(permission),
  );
  const areas = Map.groupBy(offered, (permission) => areaOf[permission]);

  function toggle(permission: GrantablePermission, isTicked: boolean) {
    const others = values.permissions.filter((other) => other !== permission);
    form.fields.setFieldValue('permissions', isTicked ? [...others, permission] : others);
  }

  return (
    <FormDialog
      title={role ? t('common.editName', { name: roleLabel(role) }) : t('accessRoles.add')}
      form={form}
      submitLabel={t(role ? 'common.saveChanges' : 'accessRoles.add')}
      onClose={onClose}
    >
      {defaults ? (
        <Group justify="space-between" gap="xs">
          <Text size="sm" c="dimmed" flex="1 1 16rem">
            {t(role.key === 'member' ? 'accessRoles.editMemberText' : 'accessRoles.editText')}
          </Text>
          <Button
            variant="default"
            size="xs"
            onClick={() => form.fields.setFieldValue('permissions', defaults)}
          >
            {t('accessRoles.restore')}
          </Button>
        </Group>
      ) : (
        <>
          <TextInput
            data-autofocus
            label={t('people.fields.full_name')}
            dir="auto"
            {...field('name')}
          />
          <TextInput label={t('accessRoles.description')} dir="auto" {...field('description')} />
          <OptionSelect
            kind="unit"
            label={t('accessRoles.limit')}
            description={t('accessRoles.limitText')}
            placeholder={t('accessRoles.noLimit')}
            {...field('unitId')}
          />
        </>
      )}
      {permissionAreas
        .filter((area) => areas.has(area))
        .map((area) => (
          <Fieldset key={area} legend={t(`accessRoles.areas.${area}`)}>
            <Stack gap="sm">
              {areas.get(area)?.map((permission) => (
                <Checkbox
                  key={permission}
                  label={t(`accessRoles.permissions.${permission}.name`)}
                  description={t(`accessRoles.permissions.${permission}.text`)}
                  disabled={!isOwn(permission)}
                  checked={values.permissions.includes(permission)}
                  onChange={(event) => toggle(permission, event.currentTarget.checked)}
                />
              ))}
            </Stack>
          </Fieldset>
        ))}
      {errors.permissions && <ErrorNotice>{errors.permissions}</ErrorNotice>}
    </FormDialog>
  );
}
