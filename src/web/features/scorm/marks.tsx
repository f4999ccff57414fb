import { Badge } from '@mantine/core';
import { t } from 'i18next';
import type { AttemptStatus, Mark } from '#rules/scorm/results.ts';
import { formatDuration } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';

const colours = { in_progress: 'blue', completed: 'green', passed: 'green', failed: 'red' };

export const statusOf = ({ completion, success }: Mark): AttemptStatus =>
  success === 'unknown' ? (completion === 'completed' ? 'completed' : 'in_progress') : success;

export function StatusBadge({ status }: { status: AttemptStatus }) {
  return <Badge color={colours[status]}>{t(`scorm.statuses.${status}`)}</Badge>;
}

export const scoreText = (score: number | null) =>
  score === null ? null : formatPercent(score, 1);

export const timeText = (seconds: number) =>
  seconds < 60 ? t('scorm.seconds', { seconds }) : formatDuration(Math.round(seconds / 60));

/** SCORM 1.2 has only an id for a question, which can hold no spaces. */
export const questionText = (text: string) => (/\s/.test(text) ? text : text.replaceAll('_', ' '));
