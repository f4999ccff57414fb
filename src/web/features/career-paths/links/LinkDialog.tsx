import { Radio, Stack, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { setRoleLink, type RoleMove } from '#contract/career-paths.ts';
import { linkKinds, pathRules } from '#rules/career-paths/moves.ts';
import { ChoicesPicker } from '#web/entities/opportunity/ChoicesPicker.tsx';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function LinkDialog({ move, onClose }: { move: RoleMove | undefined; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(setRoleLink, {
    initialValues: {
      fromId: move ? [move.from] : [],
      toId: move ? [move.to] : [],
      kind: move?.link?.kind ?? 'recommended',
      note: move?.link?.note ?? '',
    },
    toInput: ({ fromId, toId, ...link }) => ({
      ...link,
      fromId: fromId[0]?.id ?? 0,
      toId: toId[0]?.id ?? 0,
      version: move?.link?.version,
    }),
    onSuccess: onClose,
  });
  const { getInputProps } = form.fields;

  return (
    <FormDialog
      title={
        move ? t('roleLinks.pair', { from: move.from.name, to: move.to.name }) : t('roleLinks.add')
      }
      form={form}
      submitLabel={t('roleLinks.save')}
      onClose={onClose}
    >
      {!move?.link && (
        <>
          <ChoicesPicker
            list="roles"
            isSingle
            label={t('roleLinks.from')}
            data-autofocus={!move}
            {...getInputProps('fromId')}
          />
          <ChoicesPicker
            list="roles"
            isSingle
            label={t('roleLinks.to')}
            {...getInputProps('toId')}
          />
        </>
      )}
      <Radio.Group label={t('roleLinks.advice')} {...getInputProps('kind')}>
        <Stack gap="xs" mt={6}>
          {linkKinds.map((kind) => (
            <Radio
              key={kind}
              value={kind}
              label={t(`roleLinks.kinds.${kind}`)}
              description={t(`roleLinks.effects.${kind}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('roleLinks.note')}
        description={t('roleLinks.noteText')}
        maxLength={pathRules.note}
        rows={3}
        dir="auto"
        {...getInputProps('note')}
      />
    </FormDialog>
  );
}
