import { Anchor, Button, Radio, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { createProvider, listProviders, ssoProtocols } from '#contract/sso.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { ProviderStatus } from './ProviderStatus.tsx';

export default function ProvidersPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listProviders, {}));
  const [isAdding, adding] = useDisclosure();
  const add = <Button onClick={adding.open}>{t('sso.add')}</Button>;

  return (
    <Page
      title={t('sso.title')}
      description={t('sso.text')}
      actions={Boolean(query.data?.items.length) && add}
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={IconKey} title={t('sso.empty')} text={t('sso.emptyText')} action={add} />
          ) : (
            <DataTable
              rows={items.map((provider, id) => ({ id, provider }))}
              columns={[
                {
                  label: t('sso.provider'),
                  cell: ({ provider }) => (
                    <Anchor
                      component={Link}
                      to={paths.provider(provider.id)}
                      size="sm"
                      fw={600}
                      dir="auto"
                    >
                      {provider.name}
                    </Anchor>
                  ),
                },
                {
                  label: t('sso.protocol'),
                  cell: ({ provider }) => t(`sso.protocols.${provider.protocol}`),
                },
                {
                  label: t('sso.status'),
                  cell: ({ provider }) => <ProviderStatus {...provider} />,
                },
                {
                  label: t('sso.accounts.title'),
                  cell: ({ provider }) => formatNumber(provider.accountsCount),
                },
              ]}
            />
          )
        }
      </Loaded>
      {isAdding && <AddDialog onClose={adding.close} />}
    </Page>
  );
}

function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useApiForm(createProvider, {
    initialValues: { name: '', protocol: ssoProtocols[0] },
    toInput: (values) => values,
    onSuccess: ({ id }) => navigate(paths.provider(id)),
  });
  const field = form.fields.getInputProps;

  return (
    <FormDialog title={t('sso.add')} form={form} submitLabel={t('sso.continue')} onClose={onClose}>
      <TextInput
        label={t('sso.name')}
        description={t('sso.nameText')}
        dir="auto"
        data-autofocus
        {...field('name')}
      />
      <Radio.Group label={t('sso.protocol')} {...field('protocol')}>
        <Stack gap="sm" mt="xs">
          {ssoProtocols.map((protocol) => (
            <Radio
              key={protocol}
              value={protocol}
              label={t(`sso.protocols.${protocol}`)}
              description={t(`sso.protocolTexts.${protocol}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
