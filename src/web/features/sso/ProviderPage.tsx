import { Alert, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useMatch, useNavigate, useParams } from 'react-router';
import {
  approveProvider,
  deleteProvider,
  getProvider,
  updateProvider,
  type Provider,
} from '#contract/sso.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryClient, queryOf, reportFailure, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Admission } from './Admission.tsx';
import { Connection } from './Connection.tsx';
import { LinkedAccounts } from './LinkedAccounts.tsx';
import { OwnAddresses } from './OwnAddresses.tsx';
import { ProviderStatus } from './ProviderStatus.tsx';
import { ProviderTest } from './ProviderTest.tsx';

export default function ProviderPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(queryOf(getProvider, { id }));
  const showsAccounts = useMatch(paths.provider(':id', 'accounts'));

  return (
    <Loaded query={query} isPage>
      {(provider) => (
        <Page
          title={provider.name}
          description={
            <Group gap="sm">
              {t(`sso.protocols.${provider.protocol}`)}
              <ProviderStatus {...provider} />
            </Group>
          }
          back={{ to: paths.providers, label: t('sso.title') }}
          actions={
            <>
              <RemoveButton provider={provider} />
              {provider.issuer && <SwitchButton provider={provider} />}
            </>
          }
          isNarrow
        >
          <LinkTabs
            label={provider.name}
            tabs={[
              { to: paths.provider(id), label: t('sso.setUp') },
              { to: paths.provider(id, 'accounts'), label: t('sso.accounts.title') },
            ]}
          />
          {showsAccounts ? (
            <LinkedAccounts providerId={id} />
          ) : (
            <>
              {provider.issuer && provider.beyondReachCount > 0 && <Approval provider={provider} />}
              <OwnAddresses provider={provider} />
              <Connection provider={provider} />
              <Admission provider={provider} />
              <ProviderTest provider={provider} />
            </>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function SwitchButton({ provider: { id, version, name, isEnabled } }: { provider: Provider }) {
  const { t } = useTranslation();
  const update = useAction(updateProvider, (saved) =>
    confirmDone(t(saved.isEnabled ? 'sso.switchedOn' : 'sso.switchedOff', { name })),
  );
  return (
    <Button
      variant={isEnabled ? 'default' : 'filled'}
      loading={update.isPending}
      onClick={() => update.mutate({ id, version, isEnabled: !isEnabled })}
    >
      {t(isEnabled ? 'sso.switchOff' : 'sso.switchOn')}
    </Button>
  );
}

function Approval({
  provider: { id, version, beyondReachCount, canApprove },
}: {
  provider: Provider;
}) {
  const { t } = useTranslation();
  const approve = useAction(approveProvider, () => confirmDone(t('sso.approved')));
  return (
    <Alert color="orange" title={t('sso.beyondReach', { count: beyondReachCount })}>
      <Text size="sm">{t(canApprove ? 'sso.approveText' : 'sso.beyondReachText')}</Text>
      {canApprove && (
        <Button
          mt="sm"
          variant="default"
          loading={approve.isPending}
          onClick={() => approve.mutate({ id, version })}
        >
          {t('sso.approve')}
        </Button>
      )}
    </Alert>
  );
}

function RemoveButton({ provider: { id, name } }: { provider: Provider }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [isAsking, asking] = useDisclosure();
  // Not `useAction`, which would fetch the removed provider again before leaving its page.
  const remove = useMutation({
    mutationFn: () => call(deleteProvider, { id }),
    onError: reportFailure,
    async onSuccess() {
      confirmDone(t('sso.removed', { name }));
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await navigate(paths.providers, { replace: true });
    },
  });

  return (
    <>
      <Button variant="default" onClick={asking.open}>
        {t('sso.remove')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('sso.removeTitle', { name })}
          text={t('sso.removeText')}
          confirmLabel={t('sso.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={asking.close}
        />
      )}
    </>
  );
}
