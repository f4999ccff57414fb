import { t } from 'i18next';
import type { MessageParams } from '#rules/messages.ts';
import { ApiError } from './api.ts';

/** The reader's text for a code from the server. The server's English stands in for a code that we do not know. */
export function codedText(
  kind:
    | 'problems'
    | 'fieldErrors'
    | 'importReasons'
    | 'catalogueReasons'
    | 'historyReasons'
    | 'scormFindings'
    | 'taxonomyReasons'
    | 'vacancyReasons',
  { code, params }: { code: string; params: MessageParams },
  english: string,
): string {
  return t(`${kind}.${code}`, { replace: params, defaultValue: english });
}

export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t('problems.internal');
  return error.problem
    ? codedText('problems', error.problem, error.problem.detail)
    : t('common.offline');
}
