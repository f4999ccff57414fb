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
  /** Set on the average of several peers' ratings. */
  peerCount?: number;
}

/** Fewer ratings than this could be traced to whoever gave them. */
export const peersNeeded = 3;

export const isExpired = ({ expiresAt }: Evidence, now: Date) =>
  expiresAt !== null && expiresAt <= now;

/** The one piece that peers' ratings make, if there are enough of them. It keeps nothing of any one rating. */
export function peerAverage(all: readonly Evidence[], now: Date): Evidence | undefined {
  const ratings = all.filter((piece) => piece.source === 'peer' && !isExpired(piece, now));
  // What has been averaged already stays as it is.
  if (ratings.length < peersNeeded) return ratings.find(({ peerCount }) => peerCount);
  return {
    source: 'peer',
    level: Math.floor(ratings.reduce((sum, { level }) => sum + level, 0) / ratings.length),
    isVerified: true,
    recordedAt: new Date(latestTime(ratings)),
    expiresAt: null,
    peerCount: ratings.length,
  };
}

/** The pieces that decide the level. A manager's rating sets aside all but the verified evidence that came after it. */
export function countedEvidence(all: readonly Evidence[], now: Date): Evidence[] {
  const average = peerAverage(all, now);
  const pieces = [
    ...all.filter((piece) => piece.source !== 'peer' && !isExpired(piece, now)),
    ...(average ? [average] : []),
  ];
  const ratings = pieces.filter(({ source }) => source === 'manager');
  if (ratings.length === 0) return pieces;

  const ratedAt = latestTime(ratings);
  return pieces.filter(({ source, isVerified, recordedAt }) =>
    source === 'manager'
      ? recordedAt.getTime() === ratedAt
      : isVerified && recordedAt.getTime() > ratedAt,
  );
}

/** The level that one person's evidence for one skill supports, or 0 for none. `currentLevels` is the same in SQL. */
export const levelFromEvidence = (all: readonly Evidence[], now: Date): number =>
  Math.max(0, ...countedEvidence(all, now).map(({ level }) => level));

/** The level that a requirement means when it names none. */
export const middleLevel = (levelCount: number) => Math.ceil(levelCount / 2);

const latestTime = (pieces: Evidence[]) =>
  Math.max(...pieces.map(({ recordedAt }) => recordedAt.getTime()));
