import { Badge, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Class } from '#contract/classes.ts';
import { useDates } from '#web/lib/format.ts';

const fewSeats = 3;

export function SeatBadge({ seat }: { seat: NonNullable<Class['seat']> }) {
  const { t } = useTranslation();
  const { state, place, attendance } = seat;
  if (attendance)
    return (
      <Badge color={attendance === 'attended' ? 'green' : 'red'}>
        {t(`classes.attendances.${attendance}`)}
      </Badge>
    );
  if (state === 'waiting') return <Badge color="orange">{t('classes.inLine', { place })}</Badge>;
  return <Badge color={state === 'booked' ? 'blue' : 'gray'}>{t(`classes.states.${state}`)}</Badge>;
}

function Seats({ held }: { held: Class }) {
  const { t } = useTranslation();
  const { capacity, bookedCount: booked, waitingCount: waiting } = held;
  if (held.actions.includes('roster'))
    return (
      <>
        <Badge color="gray">
          {capacity === null
            ? t('classes.booked', { count: booked })
            : t('classes.bookedOf', { count: booked, capacity })}
        </Badge>
        {waiting > 0 && <Badge color="gray">{t('classes.waiting', { count: waiting })}</Badge>}
      </>
    );

  if (held.phase !== 'upcoming' || (held.seat && held.seat.state !== 'passed_over')) return null;
  if (!held.isBookingOpen) return <Badge color="gray">{t('classes.bookingClosed')}</Badge>;
  if (capacity === null) return null;
  const count = capacity - booked;
  return count > 0 ? (
    <Badge color={count > fewSeats ? 'green' : 'orange'}>{t('classes.seatsLeft', { count })}</Badge>
  ) : (
    <Badge color="gray">
      {waiting > 0 ? t('classes.fullWith', { count: waiting }) : t('classes.full')}
    </Badge>
  );
}

/** How the class stands, and how the reader stands in it. */
export function ClassStatus({ held }: { held: Class }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { phase, seat, clash, joinOpensAt } = held;
  if (phase === 'cancelled') return <Badge color="red">{t('classes.cancelled')}</Badge>;

  const hasMissedOut = seat?.state === 'waiting' && phase !== 'upcoming';
  const remarks = [
    seat?.obstacle && t(`classes.passedOver.${seat.obstacle}`),
    seat?.state === 'waiting' && t(hasMissedOut ? 'classes.missedOut' : 'classes.waitingText'),
    seat?.state === 'booked' && phase === 'ended' && !seat.attendance && t('classes.unmarked'),
    joinOpensAt && t('classes.joinFrom', { time: dateTime(joinOpensAt) }),
    !seat &&
      held.isBookingOpen &&
      held.cutOffHours > 0 &&
      t('classes.bookBy', { time: dateTime(held.bookingClosesAt) }),
  ].filter((remark) => typeof remark === 'string');

  return (
    <>
      <Group gap={6}>
        {phase === 'running' && <Badge color="green">{t('classes.running')}</Badge>}
        {held.isTeaching && <Badge color="blue">{t('classes.youTeach')}</Badge>}
        {seat && !hasMissedOut && <SeatBadge seat={seat} />}
        <Seats held={held} />
      </Group>
      {clash && (
        <Text size="sm" c="orange">
          {t('classes.clash', { title: clash })}
        </Text>
      )}
      {remarks.map((remark) => (
        <Text key={remark} size="sm" c="dimmed">
          {remark}
        </Text>
      ))}
    </>
  );
}
