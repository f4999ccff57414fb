import { columnKey } from '#platform/tabular/columns.ts';
import type { PersonStatus } from '#rules/people.ts';
import { saysWhoHasLeft } from './column-names.ts';

const yes = new Set(['yes', 'y', 'true', '1', 'ja', 'oui', 'si', 'wahr', 'vrai']);
const no = new Set(['no', 'n', 'false', '0', 'nein', 'non', 'falsch', 'faux']);

const statusWords: Record<PersonStatus, string[]> = {
  active: [
    'active',
    'a',
    'employed',
    'current',
    'enabled',
    'rehired',
    'rehire',
    'hired',
    'probation',
    'full time',
    'part time',
    'contractor',
    'aktiv',
    'actif',
    'activo',
    'ativo',
  ],
  on_leave: [
    'on leave',
    'leave',
    'l',
    'loa',
    'leave of absence',
    'paid leave',
    'unpaid leave',
    'parental leave',
    'maternity leave',
    'paternity leave',
    'sick leave',
    'medical leave',
    'sabbatical',
    'furlough',
    'furloughed',
    'suspended',
  ],
  left: [
    'left',
    'leaver',
    'inactive',
    'i',
    'terminated',
    'voluntarily terminated',
    'terminated for cause',
    'termed',
    't',
    'resigned',
    'retired',
    'separated',
    'former',
    'disabled',
    'deactivated',
    'deceased',
    'exited',
    'inaktiv',
    'ausgetreten',
    'inactif',
    'inactivo',
    'inativo',
  ],
};
const statuses = new Map(
  (['active', 'on_leave', 'left'] as const).flatMap((status) =>
    statusWords[status].map((word) => [columnKey(word), status] as const),
  ),
);

/** What a cell of the status column means. A yes or a no depends on what the column's name asks. */
export function readStatus(text: string, column: string): PersonStatus | undefined {
  const key = columnKey(text);
  if (yes.has(key) || no.has(key))
    return yes.has(key) === saysWhoHasLeft(column) ? 'left' : 'active';
  if (statuses.has(key)) return statuses.get(key);

  // As in "Active - Full time", "Terminated (voluntary)" and "Inactive: parental leave".
  const [first, ...details] = text.split(/[-–(,:/]/).map((part) => statuses.get(columnKey(part)));
  return first && details.includes('on_leave') ? 'on_leave' : first;
}
