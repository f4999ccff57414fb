import { Button, Group, Skeleton, Stack, Tabs, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseStockPhoto } from '#contract/media-library.ts';
import type { Picture } from '#contract/media.ts';
import { updateSettings } from '#contract/org.ts';
import { pictureRules } from '#rules/media.ts';
import { call } from '#web/lib/api.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FileLink } from './FileLink.tsx';
import { FileSources } from './FileSources.tsx';
import { HubChoices, StockChoices, type Chosen } from './PictureChoices.tsx';
import { PictureView } from './PictureView.tsx';
import { useMediaFile } from './use-media-file.ts';
import { useUploadRules } from './use-upload.ts';
import classes from './media.module.css';

interface Props {
  /** It is to be cropped to a cover's shape, and must be large enough for that. */
  isCover?: boolean;
  /** What an upload is for. */
  objectType?: string;
  /** The caller closes the dialog. */
  onPick: (picture: Picture) => void;
  onClose: () => void;
}

export function ImageDialog({ isCover = false, objectType = 'card', onPick, onClose }: Props) {
  const { t } = useTranslation();
  const rules = useUploadRules();
  const [openedTab, setOpenedTab] = useState<string | null>(null);
  const [chosen, setChosen] = useState<Chosen>();
  const picture = chosen?.picture;
  const file = useMediaFile(picture?.fileId).data;
  const isReady = picture && (picture.fileId === null || file?.availability === 'ready');

  // Without a key the tab only says how to get one, which is of use to administrators alone.
  const isAdministrator = useCanUse()(updateSettings);
  const hasStock =
    rules?.sources.includes('image_search') && (rules.hasStockKey || isAdministrator);
  const tab = openedTab ?? (hasStock && rules?.hasStockKey ? 'stock' : 'upload');
  const isUploaded = picture?.source === 'upload';

  function add() {
    if (!chosen || !isReady) return;
    const { downloadPath } = chosen;
    // The server logs a failure, which is no reason to keep the photo from its author.
    if (downloadPath) call(chooseStockPhoto, { downloadPath }).catch(() => {});
    onPick({ ...chosen.picture, alt: chosen.picture.alt.trim() });
  }

  return (
    <Dialog size="xl" title={t('media.chooseImage')} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        {!rules && <Skeleton h={180} />}
        {rules && !isUploaded && (
          <Tabs
            keepMounted={false}
            value={tab}
            onChange={(next) => {
              setOpenedTab(next);
              setChosen(undefined);
            }}
          >
            <Tabs.List mb="md">
              {hasStock && <Tabs.Tab value="stock">{t('media.tabs.stock')}</Tabs.Tab>}
              <Tabs.Tab value="upload">{t('media.tabs.upload')}</Tabs.Tab>
              {rules.sources.includes('library') && (
                <Tabs.Tab value="library">{t('media.sources.library')}</Tabs.Tab>
              )}
            </Tabs.List>
            <Tabs.Panel value="stock">
              <StockChoices chosen={picture} onChoose={setChosen} />
            </Tabs.Panel>
            <Tabs.Panel value="upload">
              <FileSources
                label={t('media.imageFile')}
                objectType={objectType}
                uploadType={isCover ? 'cover' : 'picture'}
                onFile={({ id: fileId, url }) =>
                  setChosen({
                    picture: {
                      source: 'upload',
                      fileId,
                      url,
                      alt: '',
                      blurHash: null,
                      credit: null,
                    },
                  })
                }
              />
            </Tabs.Panel>
            <Tabs.Panel value="library">
              <HubChoices isCover={isCover} chosen={picture} onChoose={setChosen} />
            </Tabs.Panel>
          </Tabs>
        )}
        {chosen && (
          <Group align="flex-start">
            {isReady ? (
              <Preview picture={picture} isCover={isCover} />
            ) : (
              file && <FileLink file={file} />
            )}
            <TextInput
              flex="1 1 16rem"
              dir="auto"
              // The button that had the focus has gone with the tabs.
              // oxlint-disable-next-line jsx-a11y/no-autofocus
              autoFocus={isUploaded}
              label={t('media.alt')}
              description={t('media.altText')}
              maxLength={300}
              value={chosen.picture.alt}
              onChange={({ currentTarget }) =>
                setChosen({ ...chosen, picture: { ...chosen.picture, alt: currentTarget.value } })
              }
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
                event.preventDefault();
                add();
              }}
            />
          </Group>
        )}
        {(tab !== 'upload' || isUploaded) && (
          <Group justify="flex-end" gap="sm" className={classes.footer}>
            {isUploaded && (
              <Button variant="subtle" me="auto" onClick={() => setChosen(undefined)}>
                {t('media.chooseAnother')}
              </Button>
            )}
            <Button variant="default" onClick={onClose}>
              {t('common.cancel')}
            </Button>
            <Button disabled={!isReady} onClick={add}>
              {t('media.addImage')}
            </Button>
          </Group>
        )}
      </Stack>
    </Dialog>
  );
}

function Preview({ picture, isCover }: { picture: Picture; isCover: boolean }) {
  const { t } = useTranslation();
  const { width, height } = pictureRules.preview;
  return (
    <Stack component="figure" gap={4} m={0}>
      <PictureView
        picture={picture}
        width={width}
        style={{
          width,
          borderRadius: 8,
          ...(isCover ? { height } : { maxHeight: width, objectFit: 'contain' }),
        }}
      />
      <Text component="figcaption" size="xs" c="dimmed">
        {t(isCover ? 'media.cropPreview' : 'media.preview')}
      </Text>
    </Stack>
  );
}
