import { Alert, Button, Card, Code, Group, List, PasswordInput, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  getStripeSetUp,
  removeStripeKeys,
  saveStripeKeys,
  type StripeSetUp,
} from '#contract/billing.ts';
import { stripeEvents } from '#rules/billing.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { BillingPage } from './BillingPage.tsx';

export default function StripePage() {
  const { t } = useTranslation();
  const mayKey = useCanUse()(saveStripeKeys);
  const query = useQuery(queryOf(getStripeSetUp, {}));
  return (
    <BillingPage>
      <Loaded query={query}>
        {(setUp) => (
          <Stack gap="xl" maw={760}>
            <Standing {...setUp} />
            <Card>
              <Section
                title={t('billing.stripe.webhook')}
                description={t('billing.stripe.webhookText')}
              >
                <CopyField label={t('billing.stripe.webhookUrl')} value={setUp.webhookUrl} />
                <List size="sm" spacing={4} dir="ltr" listStyleType="none" p={0}>
                  {stripeEvents.map((name) => (
                    <List.Item key={name}>
                      <Code fz={{ base: 11, xs: 'xs' }} style={{ overflowWrap: 'anywhere' }}>
                        {name}
                      </Code>
                    </List.Item>
                  ))}
                </List>
              </Section>
            </Card>
            <Card>
              <Section title={t('billing.stripe.keys')} description={t('billing.stripe.keysText')}>
                {mayKey ? (
                  <Keys hasKeys={setUp.mode !== null} />
                ) : (
                  <Text size="sm">{t('billing.stripe.notYours')}</Text>
                )}
              </Section>
            </Card>
          </Stack>
        )}
      </Loaded>
    </BillingPage>
  );
}

function Standing({ isAllowed, mode, lastEventAt }: StripeSetUp) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  if (!isAllowed || !mode)
    return (
      <Alert role="note" color="orange" icon={<IconInfoCircle aria-hidden />}>
        {t(isAllowed ? 'billing.stripe.noKeys' : 'billing.stripe.notAllowed')}
      </Alert>
    );
  return (
    <Alert role="note" color="green" icon={<IconCircleCheck aria-hidden />}>
      {t(`billing.stripe.modes.${mode}`)}{' '}
      {lastEventAt
        ? t('billing.stripe.lastEvent', { date: dateTime(lastEventAt) })
        : t('billing.stripe.noEvent')}
    </Alert>
  );
}

function Keys({ hasKeys }: { hasKeys: boolean }) {
  const { t } = useTranslation();
  const [isRemoving, removing] = useDisclosure();
  const remove = useAction(removeStripeKeys, removing.close);
  const form = useApiForm(saveStripeKeys, {
    initialValues: { secretKey: '', webhookSecret: '' },
    toInput: (values) => values,
    onSuccess() {
      form.fields.setValues({ secretKey: '', webhookSecret: '' });
      confirmDone(t('common.saved'));
    },
  });
  return (
    <>
      <Form
        form={form}
        actions={
          <Group justify="flex-end">
            {hasKeys && (
              <Button variant="default" onClick={removing.open}>
                {t('billing.stripe.remove')}
              </Button>
            )}
            <Button type="submit" loading={form.isPending}>
              {t(hasKeys ? 'billing.stripe.replace' : 'billing.stripe.save')}
            </Button>
          </Group>
        }
      >
        {(['secretKey', 'webhookSecret'] as const).map((name) => (
          <PasswordInput
            key={name}
            label={t(`billing.stripe.${name}`)}
            autoComplete="new-password"
            {...form.fields.getInputProps(name)}
          />
        ))}
      </Form>
      {isRemoving && (
        <ConfirmDialog
          title={t('billing.stripe.removeTitle')}
          text={t('billing.stripe.removeText')}
          confirmLabel={t('billing.stripe.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({})}
          onClose={removing.close}
        />
      )}
    </>
  );
}
