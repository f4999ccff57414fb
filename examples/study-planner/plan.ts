import { useEffect, useState } from 'react';

/** The part of what Trellis passes that this remote uses. */
export interface Props {
  settings: { minutesPerDay?: number };
  language: string;
  navigate: (path: string) => void;
}

interface Assignment {
  id: number;
  card: { slug: string; title: string; durationMinutes: number | null };
}

const usualMinutesPerDay = 15;
const assumedMinutes = 15;

export const paceIn = ({ minutesPerDay = usualMinutesPerDay }: Props['settings']) => minutesPerDay;

/** The reader's open assignments, soonest due first. The request carries their session. */
export function useAssignments() {
  const [result, setResult] = useState<{ items?: Assignment[]; failure?: string }>({});
  useEffect(() => {
    fetch('/api/v1/me/assignments?pageSize=50')
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .then(setResult, () => setResult({ failure: 'Your assignments could not be read.' }));
  }, []);
  return result;
}

/** Each assignment with the day on which it would be finished, where today is day 1. */
export function planFor(assignments: Assignment[], minutesPerDay: number) {
  let total = 0;
  return assignments.map(({ id, card }) => {
    const minutes = card.durationMinutes ?? assumedMinutes;
    total += minutes;
    return { id, card, minutes, day: Math.max(1, Math.ceil(total / minutesPerDay)) };
  });
}

export const dayText = (day: number, language: string) =>
  new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(day - 1, 'day');
