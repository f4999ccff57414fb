import { getCardDraft, updateCard } from '#contract/authoring.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { getProgress } from '#contract/learning.ts';
import { getPlan } from '#contract/outlines.ts';
import { itemsOf } from '#rules/outlines.ts';
import type { createClient } from './client.ts';

type Client = ReturnType<typeof createClient>;
type Card = { id: number };

export const optional = (card: Card) => ({ ...card, isOptional: true });

/** An outline with a section for each list of cards. */
export const outlineWith = (sections: (Card & { isOptional?: boolean })[][], rules = {}) => ({
  outline: {
    ...rules,
    sections: sections.map((cards) => ({
      items: cards.map(({ id, isOptional }) => ({ cardId: id, isOptional })),
    })),
  },
});

/** The input that publishes a card as it was last saved, with these changes. */
export async function nextVersion(
  editor: Client,
  { id }: Card,
  changes: Partial<InputOf<typeof updateCard>> = {},
) {
  const { card, fields } = await editor.call(getCardDraft, { id: String(id) });
  return { ...fields, id, version: card.version, status: 'published' as const, ...changes };
}

export const publish = async (...[editor, ...rest]: Parameters<typeof nextVersion>) =>
  editor.call(updateCard, await nextVersion(editor, ...rest));

/** What lists show, such as `in_progress 50`. */
export async function progressOf(learner: Client, card: Card): Promise<string> {
  const { state, percent } = await learner.call(getProgress, card);
  return `${state} ${percent}`;
}

/** Each item's lock, or else its state. */
export const statesIn = async (learner: Client, card: Card) =>
  itemsOf((await learner.call(getPlan, card)).root).map(({ lock, state }) => lock?.reason ?? state);
