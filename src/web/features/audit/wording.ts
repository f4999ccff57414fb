import { t } from 'i18next';
import { z } from 'zod';
import { listAuditEntries, type AuditAction } from '#contract/audit.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';

const longestValue = 140;

export const actionText = (action: AuditAction) => t(`audit.actions.${action}`);

export function actorText({
  actor,
  impersonator,
  details,
}: OutputOf<typeof listAuditEntries>['items'][number]): string {
  if (!actor) return t('audit.system');
  if (impersonator) return t('audit.actingAs', { own: impersonator.name, name: actor.name });
  return details.tokenId ? t('audit.withToken', { name: actor.name }) : actor.name;
}

function valueText(name: string, value: unknown): string {
  const names = ['granted', 'revoked'].includes(name) ? 'accessRoles.permissions' : 'people.roles';
  if (Array.isArray(value))
    return value
      .map((item) => t(`${names}.${item}.name`, { defaultValue: String(item) }))
      .join(', ');
  if (typeof value === 'boolean') return t(value ? 'audit.on' : 'audit.off');
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return '';
  if (name === 'key') return t(`settings.${value}.label`, { defaultValue: value });
  if (name === 'actingType') return t(`acting.${value}.name`, { defaultValue: value });
  if (name === 'asset') return t(`branding.${value}.name`, { defaultValue: value });
  if (name === 'extensionAudience')
    return t(`extensions.audiences.${value}`, { defaultValue: value });
  if (name === 'groupRole') return t(`groups.roles.${value}`, { defaultValue: value });
  if (name === 'access') return t(`groups.accesses.${value}`, { defaultValue: value });
  if (name === 'status') return t(`content.statuses.${value}`, { defaultValue: value });
  if (name === 'dueDate') return formatDay(value);
  return value.length > longestValue ? `${value.slice(0, longestValue)}…` : value;
}

/** Only details that have a text are shown. The rest, such as ids, are for scripts. */
export function detailTexts(details: Record<string, unknown>): string[] {
  // In the order of the texts, since the database keeps none.
  return Object.keys(t('audit.details', { returnObjects: true }))
    .map((name) => {
      const raw = details[name];
      const option =
        typeof raw === 'string' &&
        ['before', 'after'].includes(name) &&
        /^\w+$/.test(raw) &&
        t(`settings.${String(details.key)}.options.${raw}`, { defaultValue: '' });
      const value = option || valueText(name, raw);
      return value && t(`audit.details.${name}`, { replace: { value }, defaultValue: '' });
    })
    .filter(Boolean);
}

const changes = z
  .array(
    z.object({ field: z.string(), before: z.unknown().optional(), after: z.unknown().optional() }),
  )
  .catch([]);

export function changeTexts(details: Record<string, unknown>): string[] {
  return changes.parse(details.changes).map(({ field, before, after }) => {
    const text = (value: unknown) => {
      if (typeof value === 'string' && field === 'status')
        return t(`people.statuses.${value}`, { defaultValue: value });
      return valueText(/(Date|On)$/.test(field) ? 'dueDate' : '', value) || t('audit.nothing');
    };
    return t('audit.change', {
      field: t(`audit.fields.${field}`, { defaultValue: field }),
      before: text(before),
      after: text(after),
    });
  });
}
