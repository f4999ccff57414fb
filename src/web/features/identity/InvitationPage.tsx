import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { acceptInvitation, checkInvitation } from '#contract/registration.ts';
import { paths } from '#rules/paths.ts';
import { NameFields } from '#web/entities/person/ProfileFields.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { restartAt } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { BackToSignIn, NewPasswordFields, SignInNameInput } from './parts.tsx';

type Invitation = NonNullable<OutputOf<typeof checkInvitation>['invitation']>;

/** Opening the link changes nothing, because mail scanners open links too. */
export default function InvitationPage() {
  const { t } = useTranslation();
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const token = hash.slice(1);
  const isWaiting = search === '?waiting';
  const link = useQuery({ ...queryOf(checkInvitation, { token }), enabled: !isWaiting });
  const invitation = link.data?.invitation;

  if (isWaiting)
    return (
      <PublicPage title={t('identity.waitingTitle')} description={t('identity.waitingText')} />
    );
  if (invitation === null) {
    return (
      <PublicPage title={t('identity.linkInvalid')} description={t('problems.invitationInvalid')}>
        <BackToSignIn />
      </PublicPage>
    );
  }
  return (
    <PublicPage
      title={t(invitation?.needsApproval ? 'identity.confirmTitle' : 'identity.invitationTitle')}
      description={invitation?.needsApproval ? t('identity.confirmText') : undefined}
    >
      <Loaded query={link}>
        {() =>
          invitation && (
            <AcceptForm
              key={token}
              token={token}
              invitation={invitation}
              onWaiting={() => void navigate('?waiting', { replace: true })}
            />
          )
        }
      </Loaded>
    </PublicPage>
  );
}

function AcceptForm({
  token,
  invitation,
  onWaiting,
}: {
  token: string;
  invitation: Invitation;
  onWaiting: () => void;
}) {
  const { t } = useTranslation();
  const { email, firstName, lastName, needsApproval, needsPassword } = invitation;
  const form = useApiForm(acceptInvitation, {
    initialValues: { firstName, lastName, password: '' },
    toInput: ({ password, ...names }) => ({ ...names, token, ...(needsPassword && { password }) }),
    onSuccess: ({ state }) => (state === 'waiting' ? onWaiting() : restartAt(paths.visit)),
  });
  return (
    <Form
      form={form}
      actions={
        <SubmitButton form={form} isWide>
          {t(needsApproval ? 'identity.confirmAction' : 'identity.createAccount')}
        </SubmitButton>
      }
    >
      <NameFields field={form.fields.getInputProps} />
      {needsPassword ? (
        <NewPasswordFields signInName={email} {...form.fields.getInputProps('password')} />
      ) : (
        <SignInNameInput label={t('people.fields.email')} readOnly variant="filled" value={email} />
      )}
    </Form>
  );
}
