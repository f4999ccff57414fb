import { TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { findMicroOrganisation } from '#contract/organisations.ts';
import { leaveFor } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn } from './parts.tsx';

export default function MicroSignInPage() {
  const { t } = useTranslation();
  const form = useApiForm(findMicroOrganisation, {
    initialValues: { name: '' },
    toInput: (values) => values,
    onSuccess: ({ url }) => leaveFor(url),
  });
  return (
    <PublicPage
      title={t('identity.microTitle')}
      description={t('identity.microText')}
      after={<BackToSignIn />}
    >
      <Form
        form={form}
        actions={
          <SubmitButton form={form} isWide>
            {t('common.continue')}
          </SubmitButton>
        }
      >
        <TextInput
          label={t('identity.teamName')}
          dir="auto"
          {...form.fields.getInputProps('name')}
        />
      </Form>
    </PublicPage>
  );
}
