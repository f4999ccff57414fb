import { Group, NumberInput, Radio, Stack, Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutlinePart } from '#contract/outline-part.ts';
import type { CardType } from '#rules/cards.ts';
import { paces } from '#rules/outlines.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

interface Props {
  cardType: CardType;
  outline: OutlinePart;
  errorAt: (path: string) => string | undefined;
  onChange: (changes: Partial<OutlinePart>) => void;
}

export function OutlineRules({ cardType, outline, errorAt, onChange }: Props) {
  const { t } = useTranslation();
  const isCourse = cardType === 'course';
  return (
    <Stack>
      {cardType === 'journey' && <Pace outline={outline} errorAt={errorAt} onChange={onChange} />}
      <Switch
        label={t('outlines.editor.ordered')}
        description={t(`outlines.editor.${isCourse ? 'orderedLessons' : 'orderedItems'}`)}
        checked={outline.isOrdered}
        onChange={(event) => onChange({ isOrdered: event.currentTarget.checked })}
      />
      {isCourse && (
        <NumberInput
          label={t('outlines.editor.leastScore')}
          description={t('outlines.editor.leastScoreText')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          styles={{ wrapper: { maxWidth: 140 } }}
          value={outline.leastScore ?? ''}
          error={errorAt('outline.leastScore')}
          onChange={(score) => onChange({ leastScore: Number(score) || null })}
        />
      )}
    </Stack>
  );
}

function Pace({ outline, errorAt, onChange }: Omit<Props, 'cardType'>) {
  const { t } = useTranslation();
  const { organisation } = useSignedIn();
  return (
    <>
      <Radio.Group
        label={t('outlines.editor.pace')}
        value={outline.pace}
        onChange={(pace) => onChange({ pace })}
      >
        <Stack gap="xs" mt={6}>
          {paces.map((pace) => (
            <Radio key={pace} value={pace} label={t(`outlines.editor.paces.${pace}`)} />
          ))}
        </Stack>
      </Radio.Group>
      {outline.pace !== 'self_paced' && (
        <Group align="flex-start">
          {outline.pace === 'weekly_from_day' && (
            <TextInput
              type="date"
              flex="1 1 12rem"
              label={t('outlines.editor.startDay')}
              description={t('outlines.editor.startDayText')}
              value={outline.startDay ?? ''}
              error={errorAt('outline.startDay')}
              onChange={(event) => onChange({ startDay: event.currentTarget.value || null })}
            />
          )}
          <TimeZoneSelect
            flex="1 1 12rem"
            label={t('outlines.editor.timeZone')}
            description={t('outlines.editor.timeZoneText')}
            value={outline.timeZone ?? organisation.timeZone}
            onChange={(timeZone) => onChange({ timeZone })}
          />
        </Group>
      )}
    </>
  );
}
