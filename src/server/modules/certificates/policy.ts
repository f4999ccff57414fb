import { isDeepStrictEqual } from 'node:util';
import { findSavedFields, type CardRule } from '#modules/content/api.ts';
import { can } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

/** A certificate speaks for the organisation. An author without the permission can keep one as it is, or remove it. */
export const onlyWhoMayOffer: CardRule = {
  async prepare(ctx, card, fields) {
    if (!fields.certificate || can(ctx, 'OFFER_CERTIFICATES')) return fields;
    const before = [card.terms.certificate, (await findSavedFields(ctx, card.id))?.certificate];
    if (before.some((terms) => isDeepStrictEqual(terms, fields.certificate))) return fields;
    throw new Problem('certificateNotAllowed');
  },
};
