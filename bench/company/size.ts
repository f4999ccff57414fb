const full = {
  people: 100_000,
  cards: 50_000,
  completions: 5_000_000,
  skills: 14_000,
  roles: 3000,
  opportunities: 5000,
  mentors: 5000,
  channels: 300,
};

export type Size = typeof full & { name: 'full' | 'tenth' };

/** The two companies of the benchmark. Each person has as much in one as in the other. */
export const sizes: Record<Size['name'], Size> = {
  full: { name: 'full', ...full },
  tenth: {
    name: 'tenth',
    people: 10_000,
    cards: 5000,
    completions: 500_000,
    skills: 1400,
    roles: 300,
    opportunities: 500,
    mentors: 500,
    channels: 30,
  },
};

/** Private groups. Someone is in the one that their id leaves as a remainder, counted from 0. */
export const circleCount = 50;

/** SQL for a number from 1 to `count`. Low ones are far more likely, as some cards and skills are far more used. */
export const skewed = (count: number, power = 3) =>
  `(1 + floor(${count} * random() ^ ${power}))::int`;

/** SQL for a moment in the last so many days. */
export const within = (days: number) => `(now() - random() * interval '${days} days')`;
