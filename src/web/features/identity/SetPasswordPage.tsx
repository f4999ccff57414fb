import { Button, PasswordInput, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { checkPasswordLink, redeemPasswordLink } from '#contract/identity.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { restartAt } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';

export default function SetPasswordPage() {
  const { t } = useTranslation();
  const token = useLocation().hash.slice(1);
  const link = useQuery(queryOf(checkPasswordLink, { token }));
  const form = useApiForm(redeemPasswordLink, {
    initialValues: { password: '' },
    toInput: (values) => ({ ...values, token }),
    onSuccess: () => restartAt('/'),
  });

  return (
    <PublicPage
      title={t('identity.choosePassword')}
      description={
        link.data?.person
          ? t('identity.choosePasswordText', { name: link.data.person.firstName })
          : undefined
      }
    >
      <Loaded query={link}>
        {({ person }) =>
          person ? (
            <Form
              form={form}
              actions={
                <Button type="submit" loading={form.isPending}>
                  {t('identity.setAndSignIn')}
                </Button>
              }
            >
              <TextInput
                label={t('identity.signInName')}
                autoComplete="username"
                readOnly
                variant="filled"
                value={person.signInName}
              />
              <PasswordInput
                label={t('identity.newPassword')}
                description={t('identity.passwordRule', { min: limits.passwordMin })}
                autoComplete="new-password"
                {...form.fields.getInputProps('password')}
              />
            </Form>
          ) : (
            <>
              <ErrorNotice>{t('problems.passwordLinkInvalid')}</ErrorNotice>
              <Button component={Link} to={paths.signIn} variant="default">
                {t('identity.signIn')}
              </Button>
            </>
          )
        }
      </Loaded>
    </PublicPage>
  );
}
