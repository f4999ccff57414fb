import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendarPlus, IconVideo } from '@tabler/icons-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import {
  bookClass,
  downloadClassCalendar,
  launchClass,
  leaveClass,
  type Class,
} from '#contract/classes.ts';
import { urlOf } from '#contract/endpoint.ts';
import { confirmDone, refreshAll, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { useClassName } from './ClassFacts.tsx';

interface Props {
  held: Class;
  /** The class of the same course in which the reader has a seat or a place in line. */
  own?: Class | null;
}

const dayMs = 86_400_000;

/** Someone who waits on the page sees the button to join appear. */
function useRefreshAt(instant: string | null) {
  useEffect(() => {
    const wait = instant ? Date.parse(instant) - Date.now() : dayMs;
    const timer =
      wait < dayMs ? setTimeout(() => void refreshAll(), Math.max(wait, 0) + 2000) : undefined;
    return () => clearTimeout(timer);
  }, [instant]);
}

export function SeatActions({ held, own, offersSeat }: Props & { offersSeat: boolean }) {
  const { t } = useTranslation();
  const { id: classId, actions } = held;
  useRefreshAt(held.joinOpensAt);
  return (
    <>
      {actions.includes('join') && (
        <Button
          component="a"
          href={urlOf(launchClass, { classId })}
          target="_blank"
          rel="noopener"
          leftSection={<IconVideo size={16} aria-hidden />}
        >
          {t('classes.join')}
        </Button>
      )}
      {offersSeat && <Book held={held} own={own} />}
      {actions.includes('download') && !held.isTeaching && (
        <Button
          component="a"
          href={urlOf(downloadClassCalendar, { classId })}
          variant="default"
          leftSection={<IconCalendarPlus size={16} aria-hidden />}
        >
          {t('classes.addToCalendar')}
        </Button>
      )}
      {actions.includes('leave') && <Leave held={held} />}
    </>
  );
}

function Book({ held, own }: Props) {
  const { t } = useTranslation();
  const nameOf = useClassName();
  const [isAsking, asking] = useDisclosure();
  const book = useAction(bookClass, ({ state, place }) => {
    asking.close();
    confirmDone(state === 'booked' ? t('classes.nowBooked') : t('classes.nowWaiting', { place }));
  });
  const action = held.actions.find((one) => one === 'book' || one === 'wait' || one === 'move');
  if (!action) return null;

  const givenUp = own?.actions.includes('leave') && own.phase === 'upcoming' ? own : undefined;
  const isMain = action === 'book' && !givenUp && !held.actions.includes('roster');
  const send = () => book.mutate({ classId: held.id });
  return (
    <>
      <Button
        variant={isMain ? 'filled' : 'default'}
        loading={book.isPending}
        onClick={givenUp ? asking.open : send}
      >
        {t(`classes.${action}`)}
      </Button>
      {isAsking && givenUp && (
        <ConfirmDialog
          title={t('classes.moveTitle')}
          text={t(action === 'move' ? 'classes.moveSeatText' : 'classes.movePlaceText', {
            from: nameOf(givenUp),
            to: nameOf(held),
          })}
          confirmLabel={t(`classes.${action}`)}
          isHarmless
          isPending={book.isPending}
          onConfirm={send}
          onClose={asking.close}
        />
      )}
    </>
  );
}

function Leave({ held }: Props) {
  const { t } = useTranslation();
  const [isAsking, asking] = useDisclosure();
  const what = held.seat?.state === 'booked' ? 'giveUpSeat' : 'leaveLine';
  const leave = useAction(leaveClass, () => {
    asking.close();
    confirmDone(t(`classes.${what}.done`));
  });
  return (
    <>
      <Button variant="subtle" color="gray" onClick={asking.open}>
        {t(`classes.${what}.action`)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`classes.${what}.title`)}
          text={t(`classes.${what}.text`)}
          confirmLabel={t(`classes.${what}.action`)}
          isPending={leave.isPending}
          onConfirm={() => leave.mutate({ classId: held.id })}
          onClose={asking.close}
        />
      )}
    </>
  );
}
