import type { OutlinePart } from '#contract/outline-part.ts';
import type { PlanItem, PlanOutline } from '#contract/outlines.ts';
import { itemsOf, judge } from '#rules/outlines.ts';
import { isAfter } from './earlier-work.ts';
import type { Standing, Standings } from './standings.ts';
import { openingsOf } from './weeks.ts';

function stateOf({ completionId, startedAt }: Standing) {
  if (completionId) return 'completed';
  return startedAt ? 'in_progress' : 'not_started';
}

/** What earned one completion of the whole does not also earn the next. */
const stateIn = (whole: Standing, item: Standing): PlanItem['state'] =>
  !whole.completionId && item.completionId && !isAfter(item.moment, whole.lastEarned)
    ? 'to_retake'
    : stateOf(item);

interface View {
  standings: Standings;
  now: Date;
  /** An editor is looking at what learners cannot take, so every lesson is shown and nothing is locked. */
  isPreview: boolean;
  /** The outlines that a gate keeps the person from starting. */
  hinderedIds: number[];
}

/** One outline as one person has it. `findTallies` counts the same things in SQL, for many people at once. */
export function describeOutline(
  whole: Standing,
  outline: OutlinePart,
  { standings, now, isPreview, hinderedIds }: View,
): PlanOutline {
  const held = ({ items }: OutlinePart['sections'][number]) =>
    items.flatMap(({ cardId, isOptional }) => {
      const card = standings.get(cardId);
      if (!card) return [];
      const isShown = card.isAvailable || (isPreview && whole.cardType === 'course');
      return { card, isOptional, isShown, score: card.score, state: stateIn(whole, card) };
    });
  const all = outline.sections.flatMap(held);
  const required = all.filter(({ isShown, isOptional }) => isShown && !isOptional);
  const done = required.filter(({ state }) => state === 'completed');
  const scores = done.flatMap(({ score }) => score ?? []);
  // Scores have two decimals, and are added as whole numbers so that the sum is exact.
  const hundredths = scores.reduce((sum, score) => sum + Math.round(score * 100), 0);
  const tally = {
    required: required.length,
    done: done.length,
    hasDoneAny: all.some(({ state }) => state === 'completed'),
    averageScore: scores.length > 0 ? hundredths / (100 * scores.length) : null,
    leastScore: outline.leastScore,
  };
  const verdict = judge(tally);

  const isFree = isPreview || whole.completionId !== null;
  const isHindered = !isFree && hinderedIds.includes(whole.id);
  const openings = openingsOf(outline, whole.startedAt);
  const firstUndoneId = required.find(({ state }) => state !== 'completed')?.card.id;
  const order = itemsOf(outline).map(({ cardId }) => cardId);
  const lastOpen = outline.isOrdered && firstUndoneId ? order.indexOf(firstUndoneId) : Infinity;

  const sections = outline.sections.map((section, index) => {
    const opensAt = openings[index]?.toISOString() ?? null;
    const hasCome = opensAt ? new Date(opensAt) <= now : index === 0;
    const isOpen = isFree || outline.pace === 'self_paced' || hasCome;

    function lockOf(cardId: number): PlanItem['lock'] {
      if (isHindered) return { reason: 'gate', opensAt: null };
      if (!isOpen) return { reason: 'week', opensAt };
      return !isFree && order.indexOf(cardId) > lastOpen
        ? { reason: 'order', opensAt: null }
        : null;
    }

    const items = held(section)
      .filter(({ isShown }) => isShown)
      .map(({ card, isOptional, state, score }) => {
        const canImprove = verdict.isShortOfScore && !isOptional && (score ?? 100) < 100;
        const isRetaking = state === 'in_progress' && Boolean(whole.retakenIds?.includes(card.id));
        const lock = state === 'completed' || isRetaking ? null : lockOf(card.id);
        // Whoever runs out of attempts in a retake could otherwise never finish.
        const canStartOver = isRetaking && card.cardType === 'quiz';
        const mayRetake =
          !isFree &&
          !whole.isHeld &&
          !isHindered &&
          !lock &&
          (state === 'to_retake' || canImprove || canStartOver);
        return { card, isOptional, state, score, lock, mayRetake };
      });
    return { title: section.title, isOpen, opensAt, items };
  });

  return {
    ...outline,
    ...tally,
    ...verdict,
    ...(whole.completionId && { percent: 100, isShortOfScore: false }),
    id: whole.id,
    title: whole.title,
    state: stateOf(whole),
    gated: isHindered ? 'before' : whole.isHeld ? 'after' : null,
    sections,
    unavailable: all.filter(({ isShown }) => !isShown).length,
  };
}
