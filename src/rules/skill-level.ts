export const evidenceSources = [
  'declared',
  'content',
  'credential',
  'project',
  'peer',
  'manager',
] as const;
export type EvidenceSource = (typeof evidenceSources)[number];

export interface Evidence {
  source: EvidenceSource;
  /** The level's place in the organisation's list, counted from 1. */
  level: number;
  /** Someone other than the person stands behind it. */
  isVerified: boolean;
  recordedAt: Date;
  expiresAt: Date | null;
}

const peersNeeded = 3;

/** The level that one person's evidence for one skill supports, or 0 for none. */
export function levelFromEvidence(all: readonly Evidence[], now: Date): number {
  const current = all.filter(({ expiresAt }) => expiresAt === null || expiresAt > now);
  const pieces = [
    ...current.filter(({ source }) => source !== 'peer'),
    ...peerAverage(current.filter(({ source }) => source === 'peer')),
  ];

  const rating = latest(pieces.filter(({ source }) => source === 'manager'));
  const counted = rating
    ? [
        rating,
        ...pieces.filter((piece) => piece.isVerified && piece.recordedAt > rating.recordedAt),
      ]
    : pieces;
  return Math.max(0, ...counted.map(({ level }) => level));
}

/** The level that a requirement means when it names none. */
export const middleLevel = (levelCount: number) => Math.ceil(levelCount / 2);

function peerAverage(ratings: Evidence[]): Evidence[] {
  const newest = latest(ratings);
  if (!newest || ratings.length < peersNeeded) return [];
  const total = ratings.reduce((sum, { level }) => sum + level, 0);
  return [{ ...newest, level: Math.floor(total / ratings.length) }];
}

const latest = (pieces: Evidence[]) =>
  pieces.toSorted((a, b) => b.recordedAt.getTime() - a.recordedAt.getTime())[0];
