import { pollPart } from '#contract/assessment-parts.ts';
import type { CardParts } from '#contract/card-parts.ts';
import { findPublishedFields, type CardKind } from '#modules/content/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { wordingOf } from '#rules/poll.ts';
import { optionFaults } from '#rules/quiz-faults.ts';

export const pollIn = (parts: CardParts) => parts.poll ?? pollPart.parse({});

export const pollKind: CardKind = {
  type: 'poll',
  part: 'poll',
  // Votes do not depend on ids. The editor needs them only to differ.
  async prepare(_ctx, _id, fields) {
    const poll = pollIn(fields);
    const options = poll.options.map(({ text }, index) => ({ id: String(index + 1), text }));
    return { ...fields, poll: { ...poll, options } };
  },
  async publish(ctx, id, fields) {
    const { options, closesOn } = pollIn(fields);
    const faults = optionFaults('poll.options', options.map(wordingOf));
    if (faults.length > 0) throw new Problem('invalidInput', {}, faults);

    // A poll that has been published may be closed early, and corrected after it has closed.
    const isPast = closesOn && closesOn < (await orgToday(ctx));
    if (isPast && !(await findPublishedFields(ctx, id)))
      throw invalidField('poll.closesOn', 'dateInPast');
  },
  estimateMinutes: async () => 1,
};
