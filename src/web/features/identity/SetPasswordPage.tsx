import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { checkPasswordLink, redeemPasswordLink } from '#contract/passwords.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { restartAt } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn, NewPasswordFields } from './parts.tsx';

export default function SetPasswordPage() {
  const { t } = useTranslation();
  const token = useLocation().hash.slice(1);
  const link = useQuery(queryOf(checkPasswordLink, { token }));
  const form = useApiForm(redeemPasswordLink, {
    initialValues: { password: '' },
    toInput: (values) => ({ ...values, token }),
    onSuccess: () => restartAt(paths.visit),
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
                <SubmitButton form={form} isWide>
                  {t('identity.setAndSignIn')}
                </SubmitButton>
              }
            >
              <NewPasswordFields
                signInName={person.signInName}
                {...form.fields.getInputProps('password')}
              />
            </Form>
          ) : (
            <>
              <ErrorNotice>{t('problems.passwordLinkInvalid')}</ErrorNotice>
              <BackToSignIn />
            </>
          )
        }
      </Loaded>
    </PublicPage>
  );
}
