import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSend } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listCards } from '#contract/learning.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { call } from '#web/lib/api.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { SearchDialog } from '#web/ui/SearchDialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import type { SentCard } from './dialog/draft.ts';
import { SendDialog } from './dialog/SendDialog.tsx';

/** Asks for a card, and then opens the dialog, with `people` already chosen. */
export function AssignButton({ people, ...button }: { people?: Pickable<number>[] } & ButtonProps) {
  const { t } = useTranslation();
  const [isOpen, opening] = useDisclosure();
  const [card, setCard] = useState<SentCard>();
  function close() {
    opening.close();
    setCard(undefined);
  }
  return (
    <>
      <Button
        leftSection={<IconSend size={16} className="directional" aria-hidden />}
        {...button}
        onClick={opening.open}
      >
        {t('assigning.assignLearning')}
      </Button>
      {isOpen && !card && <CardStep onPick={setCard} onClose={close} />}
      {card && <SendDialog action="assign" card={card} people={people} onClose={close} />}
    </>
  );
}

function CardStep({ onPick, onClose }: { onPick: (card: SentCard) => void; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <SearchDialog
      title={t('assignments.chooseContent')}
      searchLabel={t('assigning.searchLibrary')}
      queryKey={[listCards.name]}
      search={(q) => call(listCards, { q, pageSize: 6 })}
      onClose={onClose}
    >
      {(card) => (
        <ChoiceCard
          key={card.id}
          picture={<CardCover card={card} size="small" />}
          title={card.title}
          text={typeAndDuration(card)}
          onClick={() => onPick(card)}
        />
      )}
    </SearchDialog>
  );
}
