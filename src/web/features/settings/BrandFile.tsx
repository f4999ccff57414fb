import { Box, Button, FileButton, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { removeBrandAsset, uploadBrandAsset, type BrandAsset } from '#contract/appearance.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { upload } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { confirmDone, refreshAll, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';

export function BrandFile({ kind }: { kind: BrandAsset }) {
  const { t } = useTranslation();
  const url = useSignedIn().organisation.branding[`${kind}Url`];
  const forget = useRef<() => void>(null);
  const name = t(`branding.${kind}.name`);

  const send = useMutation({
    mutationFn: (file: File) => upload(uploadBrandAsset, { kind }, file, () => {}),
    async onSuccess() {
      await refreshAll();
      confirmDone(t('common.saved'));
    },
    // So that the same file can be chosen again once it has been mended.
    onSettled: () => forget.current?.(),
  });
  const remove = useAction(removeBrandAsset);

  return (
    <Group p="md" gap="sm">
      <Box flex="1 1 13rem">
        <Text size="sm" fw={600}>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {t(`branding.${kind}.text`, { limit: inMegabytes(limits.brandAssetBytes) })}
        </Text>
        {send.isError && (
          <Text size="xs" c="red" role="alert">
            {errorText(send.error)}
          </Text>
        )}
      </Box>
      {url && kind !== 'font' && (
        <img className="logo" src={url} alt="" height={32} style={{ maxWidth: 110 }} />
      )}
      <FileButton
        resetRef={forget}
        accept={
          kind === 'font' ? '.woff2' : 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml'
        }
        inputProps={{ 'aria-label': name }}
        onChange={(file) => file && send.mutate(file)}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            size="xs"
            loading={send.isPending}
            aria-label={t(url ? 'branding.replaceFile' : 'branding.uploadFile', { name })}
          >
            {t(url ? 'branding.replace' : 'branding.upload')}
          </Button>
        )}
      </FileButton>
      {url && (
        <Button
          variant="subtle"
          color="red"
          size="xs"
          aria-label={t('common.remove', { name })}
          loading={remove.isPending}
          onClick={() => remove.mutate({ kind })}
        >
          {t('branding.remove')}
        </Button>
      )}
    </Group>
  );
}
