import { NumberInput, Switch, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createSubscriptionPlan,
  updateSubscriptionPlan,
  type SubscriptionPlan,
} from '#contract/billing.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MoneyInput } from '../MoneyInput.tsx';

const newPlan: SubscriptionPlan = {
  id: 0,
  version: 0,
  sku: '',
  name: '',
  description: '',
  amount: 0,
  currency: 'USD',
  months: 12,
  includesPaidContent: false,
  isOffered: true,
};

export function PlanDialog({ plan, onClose }: { plan?: SubscriptionPlan; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(plan ? updateSubscriptionPlan : createSubscriptionPlan, {
    initialValues: plan ?? newPlan,
    toInput: (values) => values,
    onSuccess: onClose,
  });
  const { getInputProps: field, values, errors, setValues } = form.fields;

  return (
    <FormDialog
      title={plan ? t('common.editName', { name: plan.name }) : t('billing.admin.addPlan')}
      form={form}
      submitLabel={t(plan ? 'common.saveChanges' : 'billing.admin.savePlan')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('billing.admin.name')} dir="auto" {...field('name')} />
      <TextInput
        label={t('billing.admin.sku')}
        description={t('billing.admin.skuText')}
        dir="ltr"
        {...field('sku')}
      />
      <Textarea label={t('billing.admin.description')} dir="auto" {...field('description')} />
      <MoneyInput
        label={t('billing.price')}
        error={errors.amount && t('billing.admin.badPrice')}
        value={values}
        onChange={setValues}
      />
      <NumberInput
        label={t('billing.admin.months')}
        w={160}
        allowDecimal={false}
        hideControls
        {...field('months')}
      />
      <Switch
        label={t('billing.admin.includesPaidContent')}
        {...field('includesPaidContent', { type: 'checkbox' })}
      />
      <Switch
        label={t('billing.admin.offered')}
        description={t('billing.admin.offeredText')}
        {...field('isOffered', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
