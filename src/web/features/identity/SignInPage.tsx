import { Button, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { signIn } from '#contract/identity.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { restartAt, useSession } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';

export default function SignInPage() {
  const { t } = useTranslation();
  const { user, organisation } = useSession();
  const [params] = useSearchParams();
  const accounts = organisation?.sampleAccounts ?? [];

  const form = useApiForm(signIn, {
    initialValues: { email: '', password: '' },
    toInput: (values, persona) => accounts.find((account) => account.persona === persona) ?? values,
    onSuccess: () => restartAt(params.get('next') ?? '/'),
  });

  if (!organisation) return <Navigate to="/welcome" replace />;
  if (user) return <Navigate to="/" replace />;

  return (
    <PublicPage
      title={t('identity.signIn')}
      description={accounts.length > 0 ? t('identity.sampleText') : undefined}
    >
      {accounts.length > 0 && (
        <Stack gap="xs">
          {accounts.map(({ persona, name }) => (
            <ChoiceCard
              key={persona}
              picture={<PersonAvatar name={name} size={40} />}
              title={t(`identity.personas.${persona}.title`, { name })}
              text={t(`identity.personas.${persona}.text`)}
              isDisabled={form.isPending}
              onClick={() => form.submit(persona)}
            />
          ))}
        </Stack>
      )}
      <Form
        form={form}
        actions={
          <Button type="submit" loading={form.isPending}>
            {t('identity.signIn')}
          </Button>
        }
      >
        <TextInput
          label={t('identity.signInName')}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          {...form.fields.getInputProps('email')}
        />
        <PasswordInput
          label={t('identity.password')}
          autoComplete="current-password"
          {...form.fields.getInputProps('password')}
        />
      </Form>
      <Text size="xs" c="dimmed">
        {t('identity.forgotten')}
      </Text>
    </PublicPage>
  );
}
