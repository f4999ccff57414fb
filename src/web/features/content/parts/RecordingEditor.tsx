import { Button, Group, NativeSelect, NumberInput, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { recordingPart, type CardParts } from '#contract/card-parts.ts';
import { contentLanguages } from '#rules/cards.ts';
import { fileUrl } from '#rules/media.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { Recording } from '#web/entities/card/Recording.tsx';
import { FilePicker } from '#web/entities/media/FilePicker.tsx';
import { useMediaFile } from '#web/entities/media/use-media-file.ts';
import { languageOptions } from '#web/lib/format.ts';

type Part = NonNullable<CardParts['recording']>;
const empty = recordingPart.parse({});

export default function RecordingEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const kind = card.cardType === 'audio' ? 'audio' : 'video';
  const part = fields.recording ?? empty;
  const change = (changes: (own: Part) => Partial<Part>) =>
    set(({ recording = empty }) => ({ recording: { ...recording, ...changes(recording) } }));

  return (
    <Stack>
      <FilePicker
        label={t(`content.types.${kind}`)}
        objectType="card"
        kinds={[kind]}
        error={errorAt('recording.fileId') ?? errorAt('recording.seconds')}
        fileId={part.fileId}
        onChange={(file) => change(() => ({ fileId: file?.id ?? null, seconds: null }))}
      />
      {part.fileId && (
        <Preview
          key={part.fileId}
          kind={kind}
          title={fields.title}
          fileId={part.fileId}
          captions={part.captions}
          onLength={(seconds) => part.seconds === null && change(() => ({ seconds }))}
        />
      )}
      <NumberInput
        label={t('content.completionPercent')}
        description={t('content.completionPercentText')}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        styles={{ wrapper: { maxWidth: 140 } }}
        defaultValue={part.completionPercent}
        error={errorAt('recording.completionPercent')}
        onChange={(percent) => change(() => ({ completionPercent: Number(percent) }))}
      />
      <Captions
        captions={part.captions}
        language={fields.language ?? 'en'}
        error={errorAt('recording.captions')}
        onChange={(edit) => change(({ captions }) => ({ captions: edit(captions) }))}
      />
      <BodyEditor {...props} label={t('content.transcript')} />
    </Stack>
  );
}

interface PreviewProps extends Pick<Part, 'captions'> {
  kind: 'video' | 'audio';
  title: string;
  fileId: number;
  onLength: (seconds: number) => void;
}

/** Playing it here is also how its length is found, and shows that browsers can. */
function Preview({ fileId, captions, ...rest }: PreviewProps) {
  const file = useMediaFile(fileId).data;
  const tracks = captions.map((track) => ({ ...track, url: fileUrl(track.fileId) }));
  return file?.availability === 'ready' && <Recording {...rest} url={file.url} captions={tracks} />;
}

interface CaptionsProps extends Pick<Part, 'captions'> {
  language: string;
  error: string | undefined;
  onChange: (edit: (captions: Part['captions']) => Part['captions']) => void;
}

function Captions({ captions, language, error, onChange }: CaptionsProps) {
  const { t } = useTranslation();
  const [isAdding, adding] = useDisclosure();
  const picker = { label: t('content.captions'), objectType: 'card', error } as const;
  return (
    <>
      {captions.map((track, index) => (
        <Stack key={track.fileId} gap={6}>
          <FilePicker
            {...picker}
            kinds={['captions']}
            fileId={track.fileId}
            onChange={(file) =>
              onChange((all) =>
                all.toSpliced(index, 1, ...(file ? [{ ...track, fileId: file.id }] : [])),
              )
            }
          />
          <NativeSelect
            aria-label={t('content.captionsLanguage')}
            maw={240}
            data={languageOptions(contentLanguages)}
            value={track.language}
            onChange={({ currentTarget: { value } }) =>
              onChange((all) => all.with(index, { ...track, language: value }))
            }
          />
        </Stack>
      ))}
      {isAdding ? (
        <FilePicker
          {...picker}
          description={t('content.captionsText')}
          kinds={['captions']}
          fileId={null}
          onChange={(file) => {
            adding.close();
            if (file) onChange((all) => [...all, { fileId: file.id, language }]);
          }}
        />
      ) : (
        <Group>
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={adding.open}
          >
            {t('content.addCaptions')}
          </Button>
        </Group>
      )}
    </>
  );
}
