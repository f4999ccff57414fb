import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import type { CustomField } from '#contract/custom-fields.ts';
import { listRegistrationFields, signUp } from '#contract/registration.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import { paths } from '#rules/paths.ts';
import { CustomFieldInput } from '#web/entities/person/CustomFieldInput.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn, LookInInbox, NewcomerFields } from './parts.tsx';

/** Also `/register`, where it asks for the organisation's required fields. */
export default function SignUpPage() {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const hasFeature = useHasFeature();
  const asksForFields = hasFeature('registrationFields');
  const fields = useQuery({ ...queryOf(listRegistrationFields, {}), enabled: asksForFields });
  const [sentTo, setSentTo] = useState<string>();

  if (!hasFeature('signUp')) return <Navigate to={paths.signIn} replace />;
  if (asksForFields && pathname !== paths.register)
    return <Navigate to={paths.register + search} replace />;
  if (sentTo) return <LookInInbox text={t('identity.signUpSent', { email: sentTo })} />;
  return (
    <PublicPage
      title={t('identity.signUpTitle')}
      description={t('identity.signUpText')}
      after={<BackToSignIn />}
    >
      {asksForFields ? (
        <Loaded query={fields}>
          {({ items }) => <SignUpForm fields={items} onSent={setSentTo} />}
        </Loaded>
      ) : (
        <SignUpForm fields={[]} onSent={setSentTo} />
      )}
    </PublicPage>
  );
}

function SignUpForm({
  fields,
  onSent,
}: {
  fields: CustomField[];
  onSent: (email: string) => void;
}) {
  const { t } = useTranslation();
  const custom: Record<`field-${number}`, string> = Object.fromEntries(
    fields.map(({ id }) => [fieldKey(id), '']),
  );
  const form = useApiForm(signUp, {
    initialValues: { ...custom, firstName: '', lastName: '', email: '' },
    toInput: (values) => ({
      ...values,
      values: fields.map(({ id }) => ({
        fieldId: id,
        value: String(Reflect.get(values, fieldKey(id)) ?? ''),
      })),
    }),
    onSuccess: (): void => onSent(form.fields.getValues().email),
  });
  const field = form.fields.getInputProps;

  return (
    <Form
      form={form}
      actions={
        <SubmitButton form={form} isWide>
          {t('identity.sendLink')}
        </SubmitButton>
      }
    >
      <NewcomerFields field={field} />
      {fields.map((item) => (
        <CustomFieldInput key={item.id} field={item} {...field(fieldKey(item.id))} />
      ))}
    </Form>
  );
}
