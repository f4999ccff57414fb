import { Button } from '@mantine/core';
import { IconBell, IconBellOff, IconCalendarEvent } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { setStreamReminder, type Stream } from '#contract/live.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { Stage, StageNotice, usePlannedTime } from './Stage.tsx';

/** Before a stream has begun. */
export function Lobby({ card, stream }: { card: Card; stream: Stream }) {
  const { t } = useTranslation();
  const when = usePlannedTime()(stream);
  const remind = useAction(setStreamReminder, (_, { isWanted }) =>
    confirmDone(t(isWanted ? 'live.reminderSet' : 'live.reminderDropped')),
  );
  const { hasReminder } = stream;
  const [openedAt] = useState(() => Date.now());
  const isOverdue = stream.endsAt !== null && Date.parse(stream.endsAt) < openedAt;
  const Bell = hasReminder ? IconBellOff : IconBell;

  return (
    <Stage>
      <StageNotice
        icon={IconCalendarEvent}
        title={when ?? t('live.notStarted')}
        text={t(isOverdue ? 'live.overdue' : 'live.startsByItself', { name: card.author.name })}
      >
        {stream.actions.includes('remind') && (
          <Button
            variant={hasReminder ? 'default' : 'filled'}
            leftSection={<Bell size={16} aria-hidden />}
            loading={remind.isPending}
            onClick={() => remind.mutate({ id: card.id, isWanted: !hasReminder })}
          >
            {t(hasReminder ? 'live.dropReminder' : 'live.remindMe')}
          </Button>
        )}
      </StageNotice>
    </Stage>
  );
}
