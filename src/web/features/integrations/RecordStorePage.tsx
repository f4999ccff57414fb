import { Alert, Button, PasswordInput, Radio, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDatabaseExport } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { updateSettings } from '#contract/org.ts';
import { getRecordStore, saveRecordStore, type RecordStore } from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { DestinationCard } from './DestinationCard.tsx';

export default function RecordStorePage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getRecordStore, {}));
  const [isEditing, editing] = useDisclosure();

  return (
    <Page title={t('nav.recordStore')} description={t('recordStore.text')}>
      <Loaded query={query}>
        {({ isLrsEnabled, store }) => (
          <Stack>
            {store && !isLrsEnabled && <SwitchedOff />}
            {store ? (
              <DestinationCard
                destination={store}
                actions={
                  <Button variant="default" onClick={editing.open}>
                    {t('common.edit')}
                  </Button>
                }
              />
            ) : (
              <Empty
                icon={IconDatabaseExport}
                title={t('recordStore.empty')}
                text={t('recordStore.emptyText')}
                action={<Button onClick={editing.open}>{t('recordStore.connect')}</Button>}
              />
            )}
            {isEditing && <StoreDialog store={store} onClose={editing.close} />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function SwitchedOff() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  return (
    <Alert color="orange" title={t('recordStore.off')}>
      <Stack gap="xs" align="flex-start">
        {t('recordStore.offText')}
        {canUse(updateSettings) && (
          <Button variant="default" component={Link} to={`${paths.settings}#isLrsEnabled`}>
            {t('recordStore.switchOn')}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

function StoreDialog({ store, onClose }: { store: RecordStore | null; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(saveRecordStore, {
    initialValues: {
      url: store?.url ?? '',
      username: store?.username ?? '',
      password: '',
      identifiesBy: store?.identifiesBy ?? 'account',
    },
    toInput: (values) => ({
      ...values,
      password: values.password || null,
      version: store?.version ?? 0,
    }),
    onSuccess: onClose,
  });
  const field = form.fields.getInputProps;

  return (
    <FormDialog
      title={store ? t('common.editName', { name: store.name }) : t('recordStore.connect')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('recordStore.url')}
        placeholder="https://lrs.example.com/xapi/"
        dir="ltr"
        {...field('url')}
      />
      <TextInput label={t('recordStore.username')} autoComplete="off" {...field('username')} />
      <PasswordInput
        label={t('recordStore.password')}
        description={store && t('recordStore.secretKept')}
        autoComplete="new-password"
        {...field('password')}
      />
      <Radio.Group label={t('recordStore.identifiesBy')} {...field('identifiesBy')}>
        <Stack gap="sm" mt="xs">
          {(['account', 'email'] as const).map((way) => (
            <Radio
              key={way}
              value={way}
              label={t(`recordStore.ways.${way}`)}
              description={t(`recordStore.wayTexts.${way}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
