import { ActionIcon, Alert, Group, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { addCredential, type Credential, updateCredential } from '#contract/passports.ts';
import { type CredentialKind, credentialKinds } from '#rules/passports.ts';
import { middleLevel } from '#rules/skill-level.ts';
import { FilePicker } from '#web/entities/media/FilePicker.tsx';
import { LevelSelect, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  /** Of a new one, to begin with. */
  kind: CredentialKind;
  credential: Credential | undefined;
  onClose: () => void;
}

export function CredentialDialog({ kind, credential, onClose }: Props) {
  const { t } = useTranslation();
  const { levels } = useLevels();
  const form = useApiForm(credential ? updateCredential : addCredential, {
    initialValues: {
      kind: credential?.kind ?? kind,
      title: credential?.title ?? '',
      issuer: credential?.issuer ?? '',
      reference: credential?.reference ?? '',
      issuedOn: credential?.issuedOn ?? '',
      expiresOn: credential?.expiresOn ?? '',
      url: credential?.url ?? '',
      fileId: credential?.file?.id ?? null,
      skills: credential?.skills ?? [],
    },
    toInput: (values) => ({
      ...values,
      ...(credential && { id: credential.id }),
      expiresOn: values.expiresOn || null,
    }),
    onSuccess({ state }) {
      confirmDone(t(state === 'pending' ? 'passport.savedAndAsked' : 'passport.saved'));
      onClose();
    },
  });
  const { fields } = form;
  const { skills, fileId } = fields.values;

  return (
    <FormDialog
      title={
        credential ? t('common.editName', { name: credential.title }) : t('passport.addCredential')
      }
      form={form}
      submitLabel={t('passport.save')}
      onClose={onClose}
    >
      {credential?.state === 'verified' && <Alert>{t('passport.editLosesVerification')}</Alert>}
      <TextInput
        label={t('passport.fields.title')}
        dir="auto"
        data-autofocus
        {...fields.getInputProps('title')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('passport.fields.kind')}
          data={credentialKinds.map((value) => ({ value, label: t(`passport.kinds.${value}`) }))}
          {...fields.getInputProps('kind')}
        />
        <TextInput
          label={t('passport.fields.issuer')}
          dir="auto"
          {...fields.getInputProps('issuer')}
        />
        <TextInput
          type="date"
          label={t('passport.fields.issuedOn')}
          {...fields.getInputProps('issuedOn')}
        />
        <TextInput
          type="date"
          label={t('passport.fields.expiresOn')}
          {...fields.getInputProps('expiresOn')}
        />
        <TextInput
          label={t('passport.fields.reference')}
          dir="auto"
          {...fields.getInputProps('reference')}
        />
        <TextInput
          inputMode="url"
          label={t('passport.fields.url')}
          dir="ltr"
          {...fields.getInputProps('url')}
        />
      </SimpleGrid>
      <FilePicker
        label={t('passport.fields.proof')}
        description={t('passport.fields.proofText')}
        objectType="credential"
        kinds={['pdf', 'image']}
        fileId={fileId}
        onChange={(file) => fields.setFieldValue('fileId', file?.id ?? null)}
      />
      <SkillPicker
        label={t('passport.fields.skills')}
        error={fields.errors.skills}
        chosenIds={skills.map(({ id }) => id)}
        onPick={({ id, name }) =>
          fields.insertListItem('skills', { id, name, level: middleLevel(levels.length) })
        }
      />
      {skills.map(({ id, name, level }, index) => (
        <Group key={id} gap="xs" wrap="nowrap">
          <Text size="sm" fw={600} flex={1} dir="auto">
            {name}
          </Text>
          <LevelSelect
            size="xs"
            w={140}
            aria-label={t('passport.fields.levelIn', { skill: name })}
            value={level}
            onChange={(chosen) =>
              fields.replaceListItem('skills', index, { id, name, level: chosen })
            }
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('common.remove', { name })}
            onClick={() => fields.removeListItem('skills', index)}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
    </FormDialog>
  );
}
