import { Radio, Stack, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { offeredReasons, type EndReason } from '#rules/applications.ts';

export type ReasonValues = { reason: EndReason | null; comment: string };

export const noReasonYet: ReasonValues = { reason: null, comment: '' };

interface Props {
  party: keyof typeof offeredReasons;
  fields: UseFormReturnType<ReasonValues>;
}

export function ReasonFields({ party, fields }: Props) {
  const { t } = useTranslation();
  const isOther = fields.values.reason === 'other';
  return (
    <>
      <Radio.Group label={t('applications.reason')} {...fields.getInputProps('reason')}>
        <Stack gap="xs" my="xs">
          {offeredReasons[party].map((reason) => (
            <Radio key={reason} value={reason} label={t(`applications.reasons.${reason}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t(isOther ? 'applications.ownReason' : 'applications.optionalMessage')}
        description={t(`applications.whoReads.${party}`)}
        autosize
        minRows={2}
        dir="auto"
        {...fields.getInputProps('comment')}
      />
    </>
  );
}
