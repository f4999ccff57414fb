import { expect, test } from 'vitest';
import { isChangedAt } from './is-changed-at.ts';

const poll = (...texts) => ({ poll: { options: texts.map((text) => ({ text })) } });

test('an edit answers the error of its own field and of the lists around it, and no other', () => {
  const [before, after] = [poll('', ''), poll('Tea', '')];
  expect(isChangedAt('poll.options.0.text', before, after)).toBe(true);
  expect(isChangedAt('poll.options', before, after)).toBe(true);
  expect(isChangedAt('poll.options.1.text', before, after)).toBe(false);
  expect(isChangedAt('poll.options.1.text', poll('', '', ''), before)).toBe(true);
  expect(isChangedAt('attachment.fileId', {}, { attachment: { fileId: 1 } })).toBe(true);
});
