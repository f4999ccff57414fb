import { Alert, Button, Divider, Loader, PasswordInput, Stack, Text } from '@mantine/core';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { signIn } from '#contract/identity.ts';
import { paths } from '#rules/paths.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { problemText } from '#web/lib/problem-text.ts';
import { restartAt, useHasFeature, useNext, useSession, withNext } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { Form } from '#web/ui/Form.tsx';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { SideLink, SignInNameInput } from './parts.tsx';

const forcedDelayMs = 2000;

export default function SignInPage() {
  const { t } = useTranslation();
  const { organisation } = useSession();
  const hasFeature = useHasFeature();
  const [params] = useSearchParams();
  const onward = withNext(paths.visit, useNext());
  const { providers = [], isSsoForced, hasMicroOrganisations } = organisation?.signIn ?? {};

  const problem = params.get('problem');
  const isEmergency = params.has('emergency');
  const hasJustLeft = params.has('is_explicit_logout') || params.has('idle');
  const takesPassword = !isSsoForced || isEmergency;

  // After signing out or a refusal, going straight back to the provider would undo the one and repeat the other.
  const isAuto = params.get('auto_sso') === 'true';
  const mayForward = providers.length === 1 && !problem && !isEmergency && !hasJustLeft;
  const forwardTo =
    mayForward && (isAuto || isSsoForced)
      ? paths.startSso(providers[0]?.id ?? '', onward)
      : undefined;
  useEffect(() => {
    if (!forwardTo) return undefined;
    const timer = setTimeout(() => window.location.replace(forwardTo), isAuto ? 0 : forcedDelayMs);
    return () => clearTimeout(timer);
  }, [forwardTo, isAuto]);

  const otherWays = (
    <Stack gap={6}>
      {hasFeature('signUp') && <SideLink to={paths.signUp}>{t('identity.newHere')}</SideLink>}
      {hasFeature('preRegistration') && (
        <SideLink to={paths.preRegister}>{t('identity.askForInvitation')}</SideLink>
      )}
      {hasMicroOrganisations && (
        <SideLink to={paths.microSignIn}>{t('identity.microTitle')}</SideLink>
      )}
      {!takesPassword && (
        <SideLink to={`${paths.signIn}?emergency`}>{t('identity.emergency')}</SideLink>
      )}
    </Stack>
  );

  return (
    <PublicPage
      title={t('identity.signIn')}
      description={
        organisation?.sampleAccounts.length && takesPassword ? t('identity.sampleText') : undefined
      }
      after={otherWays}
    >
      {problem && <ErrorNotice>{refusalText(problem, t('problems.internal'))}</ErrorNotice>}
      {hasJustLeft && (
        <Alert color="blue">
          {t(params.has('idle') ? 'identity.leftForIdling' : 'identity.hasLeft')}
        </Alert>
      )}
      {isSsoForced && isEmergency && <Alert color="orange">{t('identity.emergencyText')}</Alert>}
      {forwardTo && (
        <Alert color="blue" icon={<Loader size="xs" color="blue" />}>
          {t('identity.forwarding', { name: providers[0]?.name })}
        </Alert>
      )}
      {providers.length > 0 && (
        <Stack gap="xs">
          {providers.map(({ id, name }) => (
            <Button
              key={id}
              component="a"
              href={paths.startSso(id, onward)}
              variant={takesPassword ? 'default' : 'filled'}
            >
              {t('identity.continueWith', { name })}
            </Button>
          ))}
        </Stack>
      )}
      {providers.length > 0 && takesPassword && <Divider label={t('identity.orPassword')} />}
      {takesPassword && <PasswordForm onward={onward} />}
    </PublicPage>
  );
}

/** Anyone can write this address, so it can choose only among our own texts. */
function refusalText(code: string, fallback: string): string {
  return /^[a-z]+$/i.test(code) && !(code in Object.prototype)
    ? problemText(code, fallback)
    : fallback;
}

function PasswordForm({ onward }: { onward: string }) {
  const { t } = useTranslation();
  const accounts = useSession().organisation?.sampleAccounts ?? [];
  const hasReset = useHasFeature()('passwordReset');
  const form = useApiForm(signIn, {
    initialValues: { email: '', password: '' },
    toInput: (values, persona) => accounts.find((account) => account.persona === persona) ?? values,
    onSuccess: () => restartAt(onward),
  });
  const isLocked = form.errorCode === 'accountLocked';
  const field = (name: 'email' | 'password') => ({
    ...form.fields.getInputProps(name),
    ...(isLocked && { error: true }),
  });

  return (
    <>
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
          <Divider label={t('identity.orPassword')} mt="sm" />
        </Stack>
      )}
      <Form
        form={form}
        actions={
          <SubmitButton form={form} isWide>
            {t('identity.signIn')}
          </SubmitButton>
        }
      >
        <SignInNameInput {...field('email')} />
        <PasswordInput
          label={t('identity.password')}
          autoComplete="current-password"
          {...field('password')}
        />
      </Form>
      {hasReset ? (
        <SideLink to={paths.forgotPassword} state={form.fields.values.email}>
          {t('identity.forgotLink')}
        </SideLink>
      ) : (
        <Text size="xs" c="dimmed">
          {t('identity.forgotten')}
        </Text>
      )}
    </>
  );
}
