import { Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  confirmSkillTags,
  getSkillTags,
  withdrawSkillTags,
  type TaggedCard,
} from '#contract/skill-tags.ts';
import { VerifiedMark } from '#web/entities/skill/EvidenceList.tsx';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

/** What a curator can do about a card's skills. */
export function TagActions({ card: { id, title, skills }, actions }: TaggedCard) {
  const { t } = useTranslation();
  const [isWithdrawing, withdrawing] = useDisclosure();
  const confirm = useAction(confirmSkillTags);
  const withdraw = useAction(withdrawSkillTags, withdrawing.close);
  return (
    <>
      {actions.includes('confirm') && (
        <Button
          size="xs"
          variant="light"
          loading={confirm.isPending}
          onClick={() => confirm.mutate({ id, skills })}
        >
          {t('skillTags.confirm')}
        </Button>
      )}
      {actions.includes('withdraw') && (
        <Button size="xs" variant="default" onClick={withdrawing.open}>
          {t('skillTags.withdraw')}
        </Button>
      )}
      {isWithdrawing && (
        <ConfirmDialog
          title={t('skillTags.withdrawTitle', { title })}
          text={t('skillTags.withdrawText')}
          confirmLabel={t('skillTags.withdraw')}
          isPending={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id })}
          onClose={withdrawing.close}
        />
      )}
    </>
  );
}

/** On a card's page: whether completing it verifies its skills. */
export function TagConfirmation({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { data } = useQuery({
    ...queryOf(getSkillTags, { id: cardId }),
    enabled: canUse(getSkillTags),
  });
  if (!data || (!data.confirmation && data.actions.length === 0)) return null;
  return (
    <Stack gap="xs" align="flex-start">
      {data.confirmation && (
        <Text size="xs" c="dimmed">
          {data.verifies && <VerifiedMark />}{' '}
          {t(`skillTags.${data.verifies ? 'verifies' : 'confirmedBy'}`, {
            name: data.confirmation.by.name,
          })}
        </Text>
      )}
      {data.actions.includes('confirm') && (
        <Text size="xs" c="dimmed">
          {t('skillTags.confirmText')}
        </Text>
      )}
      <TagActions {...data} />
    </Stack>
  );
}
