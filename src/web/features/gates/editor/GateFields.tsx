import { Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Gates } from '#contract/card-terms.ts';
import { listGateNames } from '#contract/gates.ts';
import { listCards } from '#contract/learning.ts';
import {
  cardLists,
  isCardGate,
  type ApprovalGate,
  type CardGate,
  type Gate,
} from '#rules/gates.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { PeoplePicker } from '#web/entities/card/PeoplePicker.tsx';
import { searchCards } from '#web/entities/card/search-cards.ts';
import { useNames } from '#web/entities/card/use-names.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { QuestionsField } from './QuestionsField.tsx';

interface Props<Own extends Gate> extends Pick<PartEditorProps, 'card' | 'errorAt'> {
  gate: Own;
  gates: Gates;
  change: (changes: Partial<Gates>) => void;
}

/** What an author says of one gate. */
export function GateFields({ gate, ...props }: Props<Gate>) {
  const { t } = useTranslation();
  const { gates, change, errorAt } = props;
  if (isCardGate(gate)) return <CardsField gate={gate} {...props} />;
  if (gate === 'enrolmentApproval' || gate === 'completionApproval')
    return <ApproversField gate={gate} {...props} />;
  if (gate === 'evaluation')
    return (
      <QuestionsField
        questions={gates.evaluation?.questions ?? []}
        errorAt={errorAt}
        onChange={(questions) => change({ evaluation: { questions } })}
      />
    );

  const words = { autosize: true, minRows: 2, dir: 'auto' } as const;
  return gate === 'signature' ? (
    <Textarea
      {...words}
      label={t('gates.editor.meaning')}
      maxLength={500}
      value={gates.signature?.meaning ?? ''}
      error={errorAt('gates.signature.meaning')}
      onChange={(event) => change({ signature: { meaning: event.currentTarget.value } })}
    />
  ) : (
    <Textarea
      {...words}
      label={t('gates.editor.statement')}
      maxLength={2000}
      value={gates.acknowledgement?.statement ?? ''}
      error={errorAt('gates.acknowledgement.statement')}
      onChange={(event) => change({ acknowledgement: { statement: event.currentTarget.value } })}
    />
  );
}

/** Read again after each save. */
function useSaved({ id, version }: PartEditorProps['card']) {
  return useQuery({
    queryKey: [listGateNames.name, id, version],
    queryFn: () => call(listGateNames, { id }),
    placeholderData: keepPreviousData,
  }).data;
}

function CardsField({ card, gate, gates, change, errorAt }: Props<CardGate>) {
  const { t } = useTranslation();
  const field = cardLists[gate];
  const data = useSaved(card);
  const { named, keep } = useNames(data?.cards);
  const doubtful = data?.cards.filter(
    ({ id, isLive, isLimited }) => gates[field].includes(id) && (!isLive || isLimited),
  );

  async function search(q: string) {
    const { items } = await searchCards(q);
    return { items: items.filter(({ id }) => id !== card.id) };
  }
  return (
    <Stack gap="xs">
      <MultiPicker
        name={`${listCards.name} but ${card.id}`}
        label={t('gates.editor.cards')}
        placeholder={t('content.search')}
        error={errorAt(`gates.${field}`)}
        search={search}
        detail={typeAndDuration}
        chosen={named(gates[field])}
        onChange={(chosen) => change({ [field]: keep(chosen) })}
      />
      {doubtful?.map(({ id, name: title, isLive }) => (
        <Text key={id} size="sm" c="orange">
          {t(isLive ? 'gates.editor.isLimited' : 'gates.editor.isGone', { title })}
        </Text>
      ))}
    </Stack>
  );
}

function ApproversField({ card, gate, gates, change, errorAt }: Props<ApprovalGate>) {
  const { t } = useTranslation();
  const { by = 'manager', personIds = [] } = gates[gate] ?? {};
  const { named, keep } = useNames(useSaved(card)?.people);
  return (
    <Stack gap="xs">
      <Radio.Group
        label={t('gates.editor.whoDecides')}
        value={by}
        onChange={(chosen) => change({ [gate]: { by: chosen, personIds } })}
      >
        <Group mt={6}>
          {(['manager', 'people'] as const).map((option) => (
            <Radio key={option} value={option} label={t(`gates.editor.by.${option}`)} />
          ))}
        </Group>
      </Radio.Group>
      {by === 'people' && (
        <PeoplePicker
          label={t('gates.editor.approvers')}
          description={t('gates.editor.approversText')}
          error={errorAt(`gates.${gate}.personIds`)}
          chosen={named(personIds)}
          onChange={(chosen) => change({ [gate]: { by, personIds: keep(chosen) } })}
        />
      )}
    </Stack>
  );
}
