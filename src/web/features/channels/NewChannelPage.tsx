import { Card } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { createChannel } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { ChannelFields, valuesOf } from './ChannelFields.tsx';

export default function NewChannelPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useApiForm(createChannel, {
    initialValues: valuesOf(),
    toInput: (values) => values,
    onSuccess: (channel) => navigate(paths.channel(channel), afterSaving),
  });
  return (
    <Page
      isNarrow
      title={t('channels.new')}
      description={t('channels.newText')}
      back={{ to: paths.channels(), label: t('channels.title') }}
    >
      <Card>
        <Form form={form} actions={<SubmitButton form={form}>{t('channels.create')}</SubmitButton>}>
          <ChannelFields fields={form.fields} />
        </Form>
      </Card>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Page>
  );
}
