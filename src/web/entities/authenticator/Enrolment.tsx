import {
  Button,
  Code,
  CopyButton,
  Group,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { renderSVG } from 'uqr';
import type { OutputOf } from '#contract/endpoint.ts';
import { confirmEnrolment, startEnrolment } from '#contract/mfa.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';

export function CodeInput(props: TextInputProps & { ref?: Ref<HTMLInputElement> }) {
  const { t } = useTranslation();
  return (
    <TextInput
      label={t('mfa.code')}
      inputMode="numeric"
      autoComplete="one-time-code"
      autoCapitalize="none"
      dir="ltr"
      {...props}
    />
  );
}

interface Props {
  /** The person has an authenticator, which this one is to replace. */
  isReplacing?: boolean;
  onEnrolled: (recoveryCodes: string[]) => void;
}

export function Enrolment(props: Props) {
  const query = useQuery({ ...queryOf(startEnrolment, {}), staleTime: 'static', gcTime: 0 });
  return <Loaded query={query}>{(offer) => <Confirm offer={offer} {...props} />}</Loaded>;
}

function Confirm({
  offer: { key, uri },
  isReplacing,
  onEnrolled,
}: Props & { offer: OutputOf<typeof startEnrolment> }) {
  const { t } = useTranslation();
  const form = useApiForm(confirmEnrolment, {
    initialValues: { code: '', currentCode: '' },
    toInput: (values) => values,
    onSuccess: ({ recoveryCodes }) => onEnrolled(recoveryCodes),
  });
  return (
    <Form
      form={form}
      actions={
        <SubmitButton form={form} isWide>
          {t(isReplacing ? 'mfa.change' : 'mfa.turnOn')}
        </SubmitButton>
      }
    >
      <Text size="sm">{t('mfa.scan')}</Text>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`}
        alt={t('mfa.qrCode')}
        width={200}
        height={200}
        style={{ alignSelf: 'center', borderRadius: 8 }}
      />
      <Button component="a" href={uri} variant="default" hiddenFrom="sm">
        {t('mfa.openInApp')}
      </Button>
      <CopyField label={t('mfa.key')} description={t('mfa.keyText')} value={key} />
      <CodeInput {...form.fields.getInputProps('code')} />
      {isReplacing && (
        <CodeInput
          label={t('mfa.currentCode')}
          inputMode="text"
          {...form.fields.getInputProps('currentCode')}
        />
      )}
    </Form>
  );
}

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const { t } = useTranslation();
  const text = codes.join('\n');
  return (
    <Stack>
      <Text size="sm">{t('mfa.codesText')}</Text>
      <SimpleGrid minColWidth={170} spacing="xs" dir="ltr">
        {codes.map((code) => (
          <Code key={code} fz="sm" ta="center" py={4}>
            {code}
          </Code>
        ))}
      </SimpleGrid>
      <Group gap="xs">
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {t(copied ? 'common.copied' : 'common.copy')}
            </Button>
          )}
        </CopyButton>
        <Button
          component="a"
          variant="default"
          download="recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(text)}`}
        >
          {t('common.download')}
        </Button>
        <Button ms="auto" onClick={onDone}>
          {t('mfa.codesSaved')}
        </Button>
      </Group>
    </Stack>
  );
}
