import { t } from 'i18next';
import type { GateStep } from '#contract/gates.ts';
import { formatList } from '#web/lib/format.ts';

export const approverNames = ({ approvers }: Pick<GateStep, 'approvers'>) =>
  approvers.length > 0
    ? formatList(
        approvers.map(({ name }) => name),
        'disjunction',
      )
    : t('gates.anAdministrator');
