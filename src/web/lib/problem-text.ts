import { t } from 'i18next';
import type { MessageParams } from '#rules/messages.ts';

/** For a problem that comes as a bare code, with no sentence. It brings the English of every problem with it, so prefer `codedText`. */
export const problemText = (code: string, fallback: string, params: MessageParams = {}): string =>
  t(`problems.${code}`, { replace: params, defaultValue: fallback });
