import {
  Anchor,
  PasswordInput,
  TextInput,
  type PasswordInputProps,
  type TextInputProps,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { NameFields } from '#web/entities/person/ProfileFields.tsx';
import { useNext, useSession, withNext } from '#web/lib/session.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';

/** A link to another page of signing in, which keeps where the person was going. */
export function SideLink({
  to,
  state,
  children,
}: {
  to: string;
  state?: string;
  children: string;
}) {
  return (
    <Anchor component={Link} to={withNext(to, useNext())} state={state} size="sm" ta="center">
      {children}
    </Anchor>
  );
}

export function BackToSignIn() {
  return <SideLink to={paths.signIn}>{useTranslation().t('identity.backToSignIn')}</SideLink>;
}

export function SignInNameInput(props: TextInputProps) {
  const { t } = useTranslation();
  return (
    <TextInput
      label={t('identity.signInName')}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      dir="ltr"
      {...props}
    />
  );
}

/** With the name that it is for, so that a password manager files it rightly. */
export function NewPasswordFields({
  signInName,
  ...props
}: PasswordInputProps & { signInName: string }) {
  const { t } = useTranslation();
  return (
    <>
      <SignInNameInput readOnly variant="filled" value={signInName} />
      <PasswordInput
        label={t('identity.newPassword')}
        description={t('identity.passwordRule', { min: limits.passwordMin })}
        autoComplete="new-password"
        {...props}
      />
    </>
  );
}

export function LookInInbox({ text }: { text: string }) {
  const { t } = useTranslation();
  const hasMailServer = useSession().organisation?.signIn.hasMailServer;
  return (
    <PublicPage
      title={t(hasMailServer ? 'identity.lookInInbox' : 'identity.askAdministrator')}
      description={hasMailServer ? text : t('identity.noMailServer')}
    >
      <BackToSignIn />
    </PublicPage>
  );
}

/** What someone who has no account yet says of themselves. */
export function NewcomerFields({
  field,
}: {
  field: (name: 'firstName' | 'lastName' | 'email') => object;
}) {
  const { t } = useTranslation();
  return (
    <>
      <NameFields field={field} />
      <TextInput
        label={t('identity.workAddress')}
        type="email"
        autoComplete="email"
        dir="ltr"
        {...field('email')}
      />
    </>
  );
}
