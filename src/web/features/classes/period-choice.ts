import { t } from 'i18next';
import type { Choice } from '#web/ui/List.tsx';

export const periodChoice = (): Choice => ({
  name: 'period',
  label: t('classes.period'),
  options: [
    ['upcoming', t('classes.upcoming')],
    ['past', t('classes.past')],
  ],
});
