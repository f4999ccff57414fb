import type { RawBuilder } from 'kysely';
import type { CardFields, Release } from '#contract/authoring.ts';
import type { CardParts } from '#contract/card-parts.ts';
import type { Card } from '#contract/content.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import type { CardType } from '#rules/cards.ts';

/** What one type of card adds to the life that all share. The module that owns the type lists it. */
export interface CardKind {
  type: CardType;
  /** The one of `cardParts` that it keeps. */
  part?: keyof CardParts;
  /** Learners say themselves when they are done. Otherwise its module calls `recordCompletion`. */
  isSelfCompleted?: true;
  /** Whether completing `cards as part` takes a pass mark or a reviewer's approval. */
  isGraded?: RawBuilder<boolean>;
  /** A subquery for the id of `cards as card`, and of each part of it whose grade could count for this person, or with null for anyone. */
  withRequiredParts?: (personId: number | null) => RawBuilder<unknown>;
  /** Runs at every save, of drafts too, and may refuse it. Returns the fields as they are to be stored. */
  prepare?(ctx: UserContext, cardId: number, fields: CardFields): Promise<CardFields>;
  /** Refuses what is not ready for learners. Runs in the transaction that publishes it, and may write in it. */
  publish?(ctx: UserContext, cardId: number, fields: CardFields, release: Release): Promise<void>;
  /** The files that its part uses. */
  fileIds?(fields: CardFields): number[];
  /** Only editors may download those files. */
  withholdsFiles?: true;
  /** How long it takes, for when the author does not say. */
  estimateMinutes?(ctx: Context, fields: CardFields): Promise<number | null>;
  /** What `getCard` says of this type alone. */
  describe?(ctx: Context, card: { id: number }): Promise<Pick<Card, 'videoStream'>>;
  /** A recording that was made here and not uploaded, to be played as the card's own. */
  findRecording?(
    ctx: Context,
    card: { id: number; parts: CardParts },
  ): Promise<CardParts['recording']>;
  /** For a course: refuses a learner who may not open this lesson of it yet. */
  admitToLesson?(ctx: Context, lesson: { id: number; courseId: number }): Promise<void>;
}

declare module '#platform/module.ts' {
  interface Module {
    cardKinds?: CardKind[];
  }
}

export const kindsOf = (ctx: Context) =>
  ctx.services.modules.flatMap(({ cardKinds = [] }) => cardKinds);

export function kindOf(ctx: Context, type: CardType): CardKind {
  const kinds = kindsOf(ctx);
  const kind = kinds.find((other) => other.type === type);
  if (!kind)
    throw invalidField('cardType', 'notAnOption', {
      options: kinds.map((other) => other.type).join(', '),
    });
  return kind;
}

export const recordingOf = async (
  ctx: Context,
  card: { id: number; cardType: CardType; parts: CardParts },
) => card.parts.recording ?? kindOf(ctx, card.cardType).findRecording?.(ctx, card);
