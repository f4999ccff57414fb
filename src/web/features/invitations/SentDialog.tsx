import { Alert, Button, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { listOutbox } from '#contract/notifications.ts';
import { invitePeople } from '#contract/registration.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';

export type Sent = OutputOf<typeof invitePeople>['items'];

export function SentDialog({ items, onClose }: { items: Sent; onClose: () => void }) {
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  const mayReadMail = useCanUse()(listOutbox);
  const areKept = !hasMailServer && items.some(({ outcome, url }) => outcome === 'invited' && !url);
  return (
    <Dialog size="lg" title={t('people.invitations')} onClose={onClose}>
      <Stack>
        {!hasMailServer && <Alert color="orange">{t('invitations.noMailServer')}</Alert>}
        {items.map(({ email: address, outcome, url }) =>
          url && !hasMailServer ? (
            <CopyField key={address} label={address} value={url} />
          ) : (
            <Text key={address} size="sm">
              {t(
                `invitations.outcomes.${outcome === 'invited' && !hasMailServer ? 'kept' : outcome}`,
                { email: address },
              )}
            </Text>
          ),
        )}
        {areKept && mayReadMail && (
          <Button component={Link} to={paths.outbox} variant="default" me="auto">
            {t('nav.outbox')}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}
