import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useParams } from 'react-router';
import { checkPasswordReset, resetPassword } from '#contract/passwords.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { NewPasswordFields } from './parts.tsx';

export default function ResetPasswordPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const token = (useParams().token ?? '').slice(0, 200);
  // Read once: the link is used up before the next page has been drawn.
  const link = useQuery({
    ...queryOf(checkPasswordReset, { token }),
    staleTime: 'static',
    gcTime: 0,
  });
  const form = useApiForm(resetPassword, {
    initialValues: { password: '' },
    toInput: (values) => ({ ...values, token }),
    onSuccess: () => navigate(`${paths.forgotPassword}/changed/${token}`, { replace: true }),
  });
  if (link.data?.person === null || form.errorCode === 'resetLinkInvalid')
    return <Navigate to={`${paths.forgotPassword}/invalid`} replace />;

  return (
    <PublicPage title={t('identity.choosePassword')} description={t('identity.changePasswordText')}>
      <Loaded query={link}>
        {({ person }) => (
          <Form
            form={form}
            actions={
              <SubmitButton form={form} isWide>
                {t('identity.changePassword')}
              </SubmitButton>
            }
          >
            <NewPasswordFields
              signInName={person?.signInName ?? ''}
              {...form.fields.getInputProps('password')}
            />
          </Form>
        )}
      </Loaded>
    </PublicPage>
  );
}
