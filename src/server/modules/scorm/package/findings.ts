import type { Finding } from '#contract/scorm-course.ts';
import { fill, type MessageParams } from '#rules/messages.ts';
import { scormFindings, type FindingCode } from '#rules/scorm/findings.ts';

export function finding(code: FindingCode, params: MessageParams = {}): Finding {
  const [level, text] = scormFindings[code];
  return { level, code, params, message: fill(text, params) };
}

const shownAtMost = 8;

export const listed = (names: readonly string[]) =>
  names.slice(0, shownAtMost).join(', ') + (names.length > shownAtMost ? ', …' : '');
