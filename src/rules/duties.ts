import type { DutyStatus } from './assignments.ts';
import { addDays, daysFrom } from './days.ts';
import {
  dueForLatecomer,
  firstRollingCycle,
  fixedCycleOn,
  rollingCycle,
  type Schedule,
} from './schedule.ts';

/** What an assignment asks. */
export interface Terms {
  createdOn: string;
  dueDate: string | null;
  dueAfter: { from: 'joining' | 'hiring'; days: number } | null;
  schedule: Schedule | null;
  isWithdrawn: boolean;
}

/** A person's latest duty under an assignment. */
export interface Duty {
  cycle: number;
  status: DutyStatus;
  dueDate: string | null;
  countsFrom: string | null;
  changedOn: string;
  /** Of one that is completed: what has become of its completion. */
  completion: 'holds' | 'outdated' | 'void' | null;
}

/** How things stand with one person today. */
export interface Facts {
  /** They are in the audience, have not left, and can take the card. */
  isReached: boolean;
  isOnLeave: boolean;
  isExempt: boolean;
  hireDate: string | null;
  duty: Duty | null;
  /** Their latest completion that no retraining has outdated. `isCurrent` says that they have not begun the card again. */
  done: {
    id: number;
    on: string;
    isCurrent: boolean;
    certificate: 'valid' | 'ended' | null;
  } | null;
}

/** How a duty should read. */
export interface Wanted {
  cycle: number;
  status: DutyStatus;
  dueDate: string | null;
  countsFrom: string | null;
  completionId: number | null;
}

export interface Decision {
  /** For the latest duty. */
  change?: Wanted;
  /** One to follow it. */
  add?: Wanted;
}

interface Round {
  number: number;
  startDate: string;
  dueDate: string | null;
  countsFrom: string | null;
  lastDate: string | null;
}

function onlyRound(
  { createdOn, dueDate, dueAfter }: Terms,
  { hireDate }: Facts,
  today: string,
): Round {
  const round = { number: 1, countsFrom: null, lastDate: null };
  if (!dueAfter) return { ...round, startDate: createdOn, dueDate };
  const startDate = (dueAfter.from === 'hiring' && hireDate) || today;
  return { ...round, startDate, dueDate: addDays(startDate, dueAfter.days) };
}

/** The round that a person should be in today. For a rolling one that is under way, only its number and length mean anything. */
function roundOf(terms: Terms, facts: Facts, today: string): Round | undefined {
  const { schedule } = terms;
  const { duty, done } = facts;
  if (!schedule) return onlyRound(terms, facts, today);
  if (!schedule.isRolling) return fixedCycleOn(schedule, today);
  if (today < schedule.startDate) return undefined;

  const next =
    duty?.completion === 'holds' && done && rollingCycle(schedule, duty.cycle + 1, done.on);
  if (next && next.startDate <= today) return next;
  return { ...firstRollingCycle(schedule, today), number: duty?.cycle ?? 1 };
}

/** The completion that meets a duty without anything more being done. */
function creditFor({ done }: Facts, countsFrom: string | null, isFirst: boolean): number | null {
  if (!done) return null;
  if (countsFrom === null) return done.isCurrent && done.certificate !== 'ended' ? done.id : null;
  if (done.certificate === 'ended') return null;
  return done.on >= countsFrom || (isFirst && done.certificate === 'valid') ? done.id : null;
}

function statusOf(terms: Terms, facts: Facts, isCredited: boolean, wasOpen: boolean): DutyStatus {
  if (isCredited) return 'completed';
  if (facts.isExempt) return 'exempt';
  return terms.schedule && facts.isOnLeave && !wasOpen ? 'excused' : 'open';
}

const dueIn = ({ dueDate, ...round }: Round, today: string) =>
  dueDate && dueForLatecomer({ ...round, dueDate }, today);

function begin(terms: Terms, facts: Facts, round: Round, today: string): Wanted {
  const { number: cycle, countsFrom } = round;
  const completionId = creditFor(facts, countsFrom, (facts.duty?.status ?? 'lapsed') === 'lapsed');
  const status = statusOf(terms, facts, completionId !== null, false);
  const dueDate = status === 'open' ? dueIn(round, today) : round.dueDate;
  return { cycle, status, countsFrom, completionId, dueDate };
}

/** After retraining there is as long again as there was at first. */
function beginAgain(terms: Terms, facts: Facts, duty: Duty, round: Round, today: string): Wanted {
  const { startDate, dueDate } = round;
  const again = dueDate && addDays(today, daysFrom(startDate, dueDate));
  const capped = again && round.lastDate && again > round.lastDate ? round.lastDate : again;
  const own = { ...round, countsFrom: duty.countsFrom, startDate: today, dueDate: capped };
  return begin(terms, facts, own, today);
}

function carryOn(terms: Terms, facts: Facts, duty: Duty, round: Round, today: string): Wanted {
  const completionId = creditFor(facts, duty.countsFrom, false);
  const wasOpen = duty.status === 'open' || duty.status === 'completed';
  const status = statusOf(terms, facts, completionId !== null, wasOpen);
  const { dueDate, changedOn } = duty;
  // A date that ran out while it was not asked of them is set afresh. Leaving and coming back does not mend one that had already passed.
  const isAfresh = status === 'open' && !wasOpen && dueDate !== null && dueDate >= changedOn;
  if (!isAfresh) return { ...duty, status, completionId };
  const allowance = daysFrom(round.startDate, round.dueDate ?? round.startDate);
  const own = { ...round, dueDate, startDate: addDays(dueDate, -allowance) };
  return { ...duty, status, completionId, dueDate: dueIn(own, today) };
}

/**
 * What must change for one person, from how things stand and not from what has happened. So it does not matter how long ago it
 * was last asked, and asking twice changes nothing more.
 */
export function decideDuty(terms: Terms, facts: Facts, today: string): Decision {
  const { duty, isReached } = facts;
  if (duty?.status === 'withdrawn') return {};
  const closedAs = (status: DutyStatus): Decision =>
    duty && duty.status !== status ? { change: { ...duty, status, completionId: null } } : {};
  const isOwed = duty?.status === 'open' || duty?.completion === 'void';
  const isSettled = duty?.status === 'missed' || (duty?.status === 'completed' && !isOwed);
  if (terms.isWithdrawn) return isSettled ? {} : closedAs('withdrawn');

  const round = roundOf(terms, facts, today);
  if (!round) return {};
  const hasEnded = today > (terms.schedule?.endDate ?? today);
  if (!duty || round.number > duty.cycle) {
    // After its end it takes in nobody new, though those who were in it still get a cycle that an outage kept from them.
    const isTaken = isReached && (!hasEnded || (duty !== null && duty.status !== 'lapsed'));
    return {
      ...(isOwed && closedAs('missed')),
      ...(isTaken && { add: begin(terms, facts, round, today) }),
    };
  }

  if (isSettled) {
    const isRetrained = duty.completion === 'outdated' && isReached && !hasEnded;
    return isRetrained ? { add: beginAgain(terms, facts, duty, round, today) } : {};
  }
  if (!isReached) return closedAs('lapsed');
  const wanted = carryOn(terms, facts, duty, round, today);
  if (wanted.status === duty.status && duty.completion !== 'void') return {};
  if (wanted.status !== 'completed') return { change: wanted };
  // What has met it may be so old that a rolling cycle is due again.
  const met = { ...duty, ...wanted, completion: 'holds' as const };
  return { change: wanted, ...decideDuty(terms, { ...facts, duty: met }, today) };
}
