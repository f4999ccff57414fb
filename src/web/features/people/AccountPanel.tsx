import { Badge, Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  getAccount,
  resetMfa,
  signOutPerson,
  unlockAccount,
  type AccountAction,
} from '#contract/accounts.ts';
import { createPasswordLink } from '#contract/passwords.ts';
import { invitePeople } from '#contract/registration.ts';
import { useStartActing } from '#web/entities/person/use-start-acting.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { Person } from './person.ts';

/** How a person signs in, and what an administrator can do about it. */
export function AccountPanel({ person: { id, email, status } }: { person: Person }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery(queryOf(getAccount, { id }));
  const [isConfirming, confirming] = useDisclosure();

  const link = useAction(createPasswordLink);
  const unlock = useAction(unlockAccount, () => confirmDone(t('account.unlocked')));
  const signOut = useAction(signOutPerson, () => confirmDone(t('account.signedOut')));
  const reset = useAction(resetMfa, () => {
    confirming.close();
    confirmDone(t('account.mfaWasReset'));
  });
  const act = useStartActing();

  const run: Record<AccountAction, () => void> = {
    createPasswordLink: () => link.mutate({ id }),
    unlock: () => unlock.mutate({ id }),
    resetMfa: confirming.open,
    signOut: () => signOut.mutate({ id }),
    impersonation: () => act.mutate({ personId: id, type: 'impersonation' }),
    user_dashboard: () => act.mutate({ personId: id, type: 'user_dashboard' }),
    manager_dashboard: () => act.mutate({ personId: id, type: 'manager_dashboard' }),
  };

  return (
    <Section title={t('account.signingIn')}>
      <Loaded query={query}>
        {({ hasPassword, isFactorEnrolled, isLocked, sessions, actions }) => (
          <>
            <Group gap="xs">
              {isLocked && <Badge color="red">{t('account.locked')}</Badge>}
              <Badge color="gray">
                {t(hasPassword ? 'account.hasPassword' : 'account.hasNoPassword')}
              </Badge>
              {isFactorEnrolled && <Badge color="green">{t('mfa.title')}</Badge>}
              <Badge color="gray">{t('account.sessions', { count: sessions })}</Badge>
            </Group>
            <Group gap="xs">
              {!hasPassword && email && status !== 'left' && <InviteButton email={email} />}
              {actions.map((action) => (
                <Button key={action} variant="default" size="xs" onClick={run[action]}>
                  {t(`account.actions.${action}`)}
                </Button>
              ))}
            </Group>
          </>
        )}
      </Loaded>
      {link.data && (
        <CopyField
          label={t('account.link')}
          description={t('account.linkExpires', { date: date(link.data.expiresAt) })}
          value={link.data.url}
        />
      )}
      {isConfirming && (
        <ConfirmDialog
          title={t('account.actions.resetMfa')}
          text={t('account.resetMfaText')}
          confirmLabel={t('account.actions.resetMfa')}
          isPending={reset.isPending}
          onConfirm={() => reset.mutate({ id })}
          onClose={confirming.close}
        />
      )}
    </Section>
  );
}

function InviteButton({ email }: { email: string }) {
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  const invite = useAction(invitePeople, ({ items }) => {
    for (const { outcome } of items) confirmDone(t(`invitations.outcomes.${outcome}`, { email }));
  });
  // With no mail server, the password link beside it is the way in.
  if (!useCanUse()(invitePeople) || !hasMailServer) return null;

  return (
    <Button
      variant="default"
      size="xs"
      loading={invite.isPending}
      onClick={() => invite.mutate({ emails: [email] })}
    >
      {t('invitations.sendOne')}
    </Button>
  );
}
