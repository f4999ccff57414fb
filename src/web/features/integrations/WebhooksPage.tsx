import { Button, Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconWebhook } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  rotateWebhookSecret,
  updateWebhook,
  webhookEvents,
  type Destination,
} from '#contract/webhooks.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { DestinationCard } from './DestinationCard.tsx';

type ShowSecret = (secret: string) => void;

export default function WebhooksPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listWebhooks, {}));
  const [isAdding, adding] = useDisclosure();
  const [secret, setSecret] = useState<string>();

  return (
    <Page
      title={t('nav.webhooks')}
      description={t('webhooks.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
          {t('webhooks.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={IconWebhook} title={t('webhooks.empty')} text={t('webhooks.emptyText')} />
          ) : (
            <Stack>
              {items.map((webhook) => (
                <Webhook key={webhook.id} webhook={webhook} onSecret={setSecret} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isAdding && <WebhookDialog onSecret={setSecret} onClose={adding.close} />}
      {secret && (
        <Dialog
          size="lg"
          title={t('webhooks.secretTitle')}
          closeOnClickOutside={false}
          onClose={() => setSecret(undefined)}
        >
          <Stack>
            <Text size="sm">{t('webhooks.secretText')}</Text>
            <CopyField label={t('webhooks.secret')} value={secret} />
          </Stack>
        </Dialog>
      )}
    </Page>
  );
}

function Webhook({ webhook, onSecret }: { webhook: Destination; onSecret: ShowSecret }) {
  const { t } = useTranslation();
  const { id, name } = webhook;
  const [dialog, setDialog] = useState<'edit' | 'rotate' | 'remove'>();
  const close = () => setDialog(undefined);
  const remove = useAction(deleteWebhook, close);
  const rotate = useAction(rotateWebhookSecret, ({ secret }) => {
    close();
    onSecret(secret);
  });

  return (
    <>
      <DestinationCard
        destination={webhook}
        actions={(['edit', 'rotate', 'remove'] as const).map((action) => (
          <Button key={action} variant="default" onClick={() => setDialog(action)}>
            {t(action === 'edit' ? 'common.edit' : `webhooks.${action}`)}
          </Button>
        ))}
      />
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onSecret={onSecret} onClose={close} />}
      {(dialog === 'rotate' || dialog === 'remove') && (
        <ConfirmDialog
          title={t(`webhooks.${dialog}Title`, { name })}
          text={t(`webhooks.${dialog}Text`)}
          confirmLabel={t(`webhooks.${dialog}`)}
          isPending={remove.isPending || rotate.isPending}
          onConfirm={() => (dialog === 'remove' ? remove : rotate).mutate({ id })}
          onClose={close}
        />
      )}
    </>
  );
}

function WebhookDialog({
  webhook,
  onSecret,
  onClose,
}: {
  webhook?: Destination;
  onSecret: ShowSecret;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(webhook ? updateWebhook : createWebhook, {
    initialValues: {
      name: webhook?.name ?? '',
      url: webhook?.url ?? '',
      events: webhook?.events ?? [],
    },
    toInput: (values) => ({ ...values, id: webhook?.id ?? 0, version: webhook?.version ?? 0 }),
    onSuccess(saved) {
      onClose();
      if ('secret' in saved && typeof saved.secret === 'string') onSecret(saved.secret);
    },
  });
  const field = form.fields.getInputProps;

  return (
    <FormDialog
      title={webhook ? t('common.editName', { name: webhook.name }) : t('webhooks.add')}
      form={form}
      submitLabel={t(webhook ? 'common.saveChanges' : 'webhooks.submit')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('webhooks.name')} dir="auto" {...field('name')} />
      <TextInput
        label={t('webhooks.url')}
        placeholder="https://hr.example.com/hooks/trellis"
        dir="ltr"
        {...field('url')}
      />
      <Checkbox.Group label={t('webhooks.eventsLabel')} {...field('events')}>
        <Stack gap="xs" my="xs">
          {webhookEvents.map((event) => (
            <Checkbox
              key={event}
              value={event}
              label={t(`webhooks.events.${event}`)}
              description={event}
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </FormDialog>
  );
}
