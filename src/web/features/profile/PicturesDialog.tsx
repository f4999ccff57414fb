import { Button, Group, Input, Stack } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MediaFile } from '#contract/media.ts';
import type { Profile } from '#contract/profile-pages.ts';
import { setProfilePictures } from '#contract/profiles.ts';
import { FileLink } from '#web/entities/media/FileLink.tsx';
import { FileSources } from '#web/entities/media/FileSources.tsx';
import { PictureField } from '#web/entities/media/PictureField.tsx';
import { useMediaFile } from '#web/entities/media/use-media-file.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function PicturesDialog({ profile, onClose }: { profile: Profile; onClose: () => void }) {
  const { t } = useTranslation();
  // Undefined keeps the present picture, and null removes it.
  const [chosen, setChosen] = useState<MediaFile | null>();
  const file = useMediaFile(chosen?.id).data;
  const form = useApiForm(setProfilePictures, {
    initialValues: { cover: profile.cover },
    toInput: ({ cover }) => ({ cover, pictureFileId: chosen && chosen.id }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const isReady = file?.availability === 'ready';
  const shown = chosen === undefined ? profile.pictureUrl : isReady ? file.url : null;

  return (
    <FormDialog
      title={t('profilePage.pictures')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Stack gap="xs">
        <div>
          <Input.Label labelElement="div">{t('profilePage.picture')}</Input.Label>
          <Input.Description>{t('profilePage.pictureText')}</Input.Description>
        </div>
        <Group>
          <PersonAvatar name={profile.name} pictureUrl={shown} size={72} />
          {file && !isReady && <FileLink file={file} />}
          {(shown ?? chosen) && (
            <Button variant="subtle" onClick={() => setChosen(null)}>
              {t('profilePage.removePicture')}
            </Button>
          )}
        </Group>
        <FileSources
          label={t('profilePage.picture')}
          objectType="profile"
          uploadType="picture"
          onFile={setChosen}
        />
      </Stack>
      <PictureField
        label={t('profilePage.cover')}
        objectType="profile"
        error={form.fields.errors.cover}
        value={form.fields.values.cover}
        onChange={(cover) => form.fields.setFieldValue('cover', cover)}
      />
    </FormDialog>
  );
}
