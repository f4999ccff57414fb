export const socialLimits = {
  commentLength: 2000,
  mentions: 10,
  replies: 100,
  following: 500,
  snippet: 40,
  /** How far back the stream of those whom one follows goes. */
  activityDays: 90,
  impressionsAtOnce: 200,
  viewDays: 30,
};

export const reportReasons = [
  'inappropriate',
  'incorrect',
  'confidential',
  'spam',
  'other',
] as const;
export type ReportReason = (typeof reportReasons)[number];

export const reportOutcomes = ['dismissed', 'archived', 'removed'] as const;
export type ReportOutcome = (typeof reportOutcomes)[number];

/** How a card was seen: three ways of listing it, and opened by itself. */
export const viewTypes = ['tile', 'bigcard', 'listview', 'standalone'] as const;
export type ViewType = (typeof viewTypes)[number];

const graphemes = new Intl.Segmenter();

/** One line of at most 40 characters as a reader counts them, with an ellipsis if there was more. */
export function snippetOf(text: string): string {
  const line = text.replaceAll(/\s+/g, ' ');
  const cut = [...graphemes.segment(line)][socialLimits.snippet];
  return cut ? `${line.slice(0, cut.index)}…` : line;
}
