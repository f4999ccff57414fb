import { NumberInput, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { grantCoins } from '#contract/wallet.ts';
import { GroupChoices } from '#web/entities/group/GroupChoices.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { PeoplePicker } from './PeoplePicker.tsx';

interface Values extends Record<string, unknown> {
  people: Pickable<number>[];
  groups: Pickable<number>[];
  coins: number | string;
  reason: string;
}

export function GrantDialog(props: { step: 'grant' | 'withdraw'; onClose: () => void }) {
  const { step, onClose } = props;
  const { t } = useTranslation();
  const initialValues: Values = { people: [], groups: [], coins: '', reason: '' };
  const form = useApiForm(grantCoins, {
    initialValues,
    toInput: ({ people, groups, coins, reason }) => ({
      personIds: people.map(({ id }) => id),
      groupIds: groups.map(({ id }) => id),
      coins: Number(coins),
      isWithdrawal: step === 'withdraw',
      reason,
    }),
    fieldOf: (path) => (path === 'personIds' ? 'people' : path),
    onSuccess({ people }) {
      confirmDone(t(`wallet.admin.${step}.done`, { count: people }));
      onClose();
    },
  });
  const { values, errors, setFieldValue, getInputProps: field } = form.fields;

  return (
    <FormDialog
      title={t(`wallet.admin.${step}.title`)}
      form={form}
      submitLabel={t(`wallet.admin.${step}.submit`)}
      onClose={onClose}
    >
      <PeoplePicker
        label={t('wallet.admin.people')}
        error={errors.people}
        chosen={values.people}
        onChange={(people) => setFieldValue('people', people)}
      />
      <GroupChoices
        label={t('wallet.admin.groups')}
        description={t('wallet.admin.groupsText')}
        chosen={values.groups}
        onChange={(groups) => setFieldValue('groups', groups)}
      />
      <NumberInput
        label={t('wallet.admin.each')}
        styles={{ wrapper: { maxWidth: 160 } }}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        {...field('coins')}
      />
      <TextInput
        label={t('wallet.admin.reason')}
        description={t('wallet.admin.reasonText')}
        dir="auto"
        {...field('reason')}
      />
    </FormDialog>
  );
}
