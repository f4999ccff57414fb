import { Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readDriveLink } from '#rules/drive-links.ts';

interface Props {
  source: 'url' | 'cloud_drives';
  onAddress: (url: string) => void;
}

export function AddressSource({ source, onAddress }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function submit() {
    const url = typed.trim();
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) setError(t('fieldErrors.url'));
    else if (source === 'cloud_drives' && !readDriveLink(url)) setError(t('media.unknownDrive'));
    else onAddress(url);
  }

  return (
    <TextInput
      type="url"
      dir="ltr"
      label={t(`media.address.${source}.label`)}
      description={t(`media.address.${source}.text`)}
      maxLength={2000}
      value={typed}
      error={error}
      onChange={(event) => {
        setTyped(event.currentTarget.value);
        setError(undefined);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        // It is inside somebody else's form.
        event.preventDefault();
        submit();
      }}
      styles={{ wrapper: { flex: '1 1 14rem' } }}
      inputContainer={(input) => (
        <Group gap="xs" align="baseline">
          {input}
          <Button onClick={submit}>{t('media.copyFile')}</Button>
        </Group>
      )}
    />
  );
}
