import { Checkbox, Fieldset, NumberInput, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { streamPart, type StreamPart } from '#contract/stream-part.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { useDates } from '#web/lib/format.ts';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { SetupNotice } from './SetupNotice.tsx';

const empty = streamPart.parse({});
const timeFields = [
  ['day', 'date'],
  ['from', 'time'],
  ['to', 'time'],
] as const;

export default function StreamEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { timeZone: ownZone } = useDates();
  const { card, fields, set, errorAt } = props;
  const part = fields.stream ?? empty;
  // Until a time has been given, it is in the zone that its author lives by.
  const timeZone = (part.day ?? part.from ?? part.to) ? (part.timeZone ?? ownZone) : ownZone;
  const change = (changes: Partial<StreamPart>) =>
    set({ stream: { ...part, timeZone, ...changes } });
  const hasBegun = card.videoStream?.status !== 'upcoming';

  return (
    <Stack>
      {!hasBegun && <SetupNotice />}
      <Fieldset legend={t('live.editor.when')} disabled={hasBegun}>
        <Text size="sm" c="dimmed" mb="sm">
          {t(hasBegun ? 'live.editor.begun' : 'live.editor.whenText')}
        </Text>
        <SimpleGrid minColWidth={150} autoFlow="auto-fit">
          {timeFields.map(([name, type]) => (
            <TextInput
              key={name}
              type={type}
              label={t(`live.editor.${name}`)}
              value={part[name] ?? ''}
              error={errorAt(`stream.${name}`)}
              onChange={(event) => change({ [name]: event.currentTarget.value || null })}
            />
          ))}
          <TimeZoneSelect
            label={t('live.editor.timeZone')}
            allowDeselect={false}
            disabled={hasBegun || !(part.day ?? part.from ?? part.to)}
            value={timeZone}
            onChange={(zone) => change({ timeZone: zone })}
          />
        </SimpleGrid>
      </Fieldset>
      <Checkbox
        label={t('live.editor.isRecorded')}
        description={t('live.editor.isRecordedText')}
        disabled={hasBegun}
        checked={part.isRecorded}
        onChange={(event) => change({ isRecorded: event.currentTarget.checked })}
      />
      <Checkbox
        label={t('live.editor.hasChat')}
        description={t('live.editor.hasChatText')}
        checked={part.hasChat}
        onChange={(event) => change({ hasChat: event.currentTarget.checked })}
      />
      <NumberInput
        label={t('live.editor.completionPercent')}
        description={t('live.editor.completionPercentText')}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        styles={{ wrapper: { maxWidth: 140 } }}
        defaultValue={part.completionPercent}
        error={errorAt('stream.completionPercent')}
        onChange={(percent) => change({ completionPercent: Number(percent) })}
      />
      <BodyEditor {...props} label={t('live.editor.about')} />
    </Stack>
  );
}
