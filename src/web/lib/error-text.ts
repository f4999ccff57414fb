import { exists, t } from 'i18next';
import type { MessageParams } from '#rules/messages.ts';
import { ApiError } from './api.ts';
import { whiteLabelled } from './i18n.ts';
import { disguised } from './language.ts';

/** The reader's text for a code from the server. The English comes with the code, so the browser need not load every one. */
export function codedText(
  kind:
    | 'problems'
    | 'fieldErrors'
    | 'importReasons'
    | 'historyReasons'
    | 'scormFindings'
    | 'taxonomyReasons'
    | 'vacancyReasons',
  { code, params }: { code: string; params: MessageParams },
  english: string,
): string {
  const key = `${kind}.${code}`;
  return exists(key)
    ? t(key, { replace: params, defaultValue: '' })
    : disguised(whiteLabelled(english));
}

export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t('problems.internal');
  return error.problem
    ? codedText('problems', error.problem, error.problem.detail)
    : t('common.offline');
}
