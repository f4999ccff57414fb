import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { saveLibraryFile } from '#contract/media-library.ts';
import type { MediaFile } from '#contract/media.ts';
import { FileLink } from '#web/entities/media/FileLink.tsx';
import { FileSources } from '#web/entities/media/FileSources.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [file, setFile] = useState<MediaFile>();
  if (file) return <DescribeDialog file={file} onClose={onClose} />;
  return (
    <Dialog size="lg" title={t('media.hub.add')} closeOnClickOutside={false} onClose={onClose}>
      <FileSources label={t('media.hub.file')} objectType="library" onFile={setFile} />
    </Dialog>
  );
}

interface Props {
  file: MediaFile;
  /** A file that has none is not in the media hub yet. */
  title?: string;
  alt?: string;
  onClose: () => void;
}

export function DescribeDialog({ file, title, alt = '', onClose }: Props) {
  const { t } = useTranslation();
  const isNew = title === undefined;
  const form = useApiForm(saveLibraryFile, {
    initialValues: { title: title ?? file.name.replace(/\.[^.]*$/, '').replaceAll('_', ' '), alt },
    toInput: (values) => ({ id: file.id, ...values }),
    onSuccess() {
      onClose();
      confirmDone(t(isNew ? 'media.hub.added' : 'common.saved'));
    },
  });

  return (
    <FormDialog
      title={isNew ? t('media.hub.add') : t('common.editName', { name: title })}
      form={form}
      submitLabel={t(isNew ? 'media.hub.confirmAdd' : 'common.saveChanges')}
      onClose={onClose}
    >
      <FileLink file={file} />
      <TextInput
        label={t('media.hub.title')}
        description={t('media.hub.titleText')}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('title')}
      />
      {file.kind === 'image' && (
        <TextInput
          label={t('media.alt')}
          description={t('media.altText')}
          dir="auto"
          {...form.fields.getInputProps('alt')}
        />
      )}
    </FormDialog>
  );
}
