import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { listBillableCards, listManagedPlans, recordInvoicePayment } from '#contract/billing.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { moneyText, type Money } from '../money.ts';
import { PeoplePicker } from './PeoplePicker.tsx';

/** Each id is `plan 7` or `card 7`. */
async function searchItems(q: string) {
  const [plans, cards] = await Promise.all([
    call(listManagedPlans, {}),
    call(listBillableCards, { q }),
  ]);
  const named = plans.items.filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()));
  return {
    items: [
      ...named.map((plan) => ({ ...plan, id: `plan ${plan.id}` })),
      ...cards.items.map((card) => ({ ...card, id: `card ${card.id}` })),
    ],
  };
}

interface Values extends Record<string, unknown> {
  people: Pickable<number>[];
  items: Pickable<string>[];
  invoiceNumber: string;
}

export function InvoiceDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const initialValues: Values = { people: [], items: [], invoiceNumber: '' };
  const form = useApiForm(recordInvoicePayment, {
    initialValues,
    toInput({ people, items, invoiceNumber }) {
      const [kind, id] = items[0]?.id.split(' ') ?? [];
      const item = kind === 'plan' ? { planId: Number(id) } : { cardId: Number(id ?? 0) };
      return { ...item, personId: people[0]?.id ?? 0, invoiceNumber };
    },
    fieldOf: (path) => ({ personId: 'people', planId: 'items', cardId: 'items' })[path] ?? path,
    onSuccess({ person }) {
      confirmDone(t('billing.admin.recorded', { name: person.name }));
      onClose();
    },
  });
  const { values, errors, setFieldValue, getInputProps } = form.fields;
  const errorOf = (name: 'people' | 'items') =>
    errors[name] && (values[name].length === 0 ? t('fieldErrors.required') : errors[name]);

  return (
    <FormDialog
      title={t('billing.recordPayment')}
      form={form}
      submitLabel={t('billing.admin.record')}
      onClose={onClose}
    >
      <Text size="sm">{t('billing.admin.recordText')}</Text>
      <PeoplePicker
        label={t('billing.person')}
        error={errorOf('people')}
        chosen={values.people}
        onChange={(people) => setFieldValue('people', people.slice(-1))}
      />
      <MultiPicker<Pickable<string> & Money>
        name={listBillableCards.name}
        label={t('billing.admin.planOrCard')}
        placeholder={t('billing.admin.searchItems')}
        error={errorOf('items')}
        search={searchItems}
        detail={moneyText}
        chosen={values.items}
        onChange={(items) => setFieldValue('items', items.slice(-1))}
      />
      <TextInput
        label={t('billing.admin.invoice')}
        dir="auto"
        {...getInputProps('invoiceNumber')}
      />
    </FormDialog>
  );
}
