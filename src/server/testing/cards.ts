import { getCardDraft, updateCard } from '#contract/authoring.ts';

/** Publishes a card's next version. `change` gets its saved fields, and returns those that differ. */
export async function republish(editor, { id }, change) {
  const { card, fields } = await editor.call(getCardDraft, { id: String(id) });
  const saving = { ...fields, id, version: card.version, status: 'published' };
  return editor.call(updateCard, { ...saving, ...change(fields) });
}
