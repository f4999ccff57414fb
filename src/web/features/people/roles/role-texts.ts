import { t } from 'i18next';
import type { RoleName } from '#contract/access-roles.ts';

export const roleLabel = ({ key, name }: RoleName) =>
  name ?? t(`people.roles.${key}.name`, { defaultValue: key });

export const roleText = ({ key, name, description }: RoleName & { description: string }) =>
  name === null ? t(`people.roles.${key}.text`, { defaultValue: '' }) : description;

export const roleLimit = ({ unit }: { unit: { name: string } | null }) =>
  unit && t('accessRoles.limitedTo', { name: unit.name });
