import { sql } from 'kysely';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { shorten } from '#platform/rich-text.ts';
import { isIn, waitingStates, type ApplicationState, type Party } from '#rules/applications.ts';
import { paths } from '#rules/paths.ts';
import { orOverseers, type Opportunity } from './policy.ts';

type Said = { name: string; title: string; quote: string };
type Variant = ApplicationState | 'unreleased';

const quoteLength = 300;
const usual = { feature: 'careerGrowth', mail: 'immediate' } as const;

export const opportunityInvitation: NotificationKind<Said> = {
  ...usual,
  key: 'opportunityInvitation',
};

/** To the applicant. */
export const applicationMoved: NotificationKind<
  Said & { variant: Variant | 'uninvited' | 'removed' | 'closed' }
> = { ...usual, key: 'applicationMoved' };

/** To the owners. */
export const applicantMoved: NotificationKind<Said & { variant: Variant | 'declined' | 'left' }> = {
  ...usual,
  key: 'applicantMoved',
};

export const releaseAsked: NotificationKind<Omit<Said, 'quote'>> = {
  ...usual,
  key: 'releaseAsked',
};

/** Tells applicants of what no person did. */
export const tellApplicants = (
  ctx: Context,
  opportunity: Opportunity,
  { moveId, to, variant }: { moveId: number; to: number[]; variant: 'inprogress' | 'closed' },
) =>
  notify(ctx, applicationMoved, {
    key: moveId,
    to,
    params: { variant, name: '', title: opportunity.title, quote: '' },
    path: paths.opportunity(opportunity),
  });

interface Applicant {
  applicationId: number;
  moveId: number;
  personId: number;
  name: string;
}

export function tellOwners(
  ctx: Context,
  opportunity: Opportunity,
  { applicationId, moveId, name }: Applicant,
  variant: Variant | 'declined' | 'left',
  quote = '',
) {
  const { id, kind, title } = opportunity;
  const owners = sql`(select id from opportunity_owners join people on id = person_id where opportunity_id = ${id} and status <> 'left')`;
  return notify(ctx, applicantMoved, {
    key: moveId,
    to: orOverseers(owners, kind),
    params: { variant, name, title, quote },
    path: `${paths.applicants(opportunity)}?application=${applicationId}`,
  });
}

interface Move {
  from: ApplicationState | null;
  state: ApplicationState;
  party: Party;
  comment: string;
}

function variantForApplicant({ from, state, party }: Move) {
  if (state !== 'rejected') return state;
  if (party === 'manager') return 'unreleased';
  if (from === 'pendingconfirmation') return 'uninvited';
  return isIn(waitingStates, from) ? state : 'removed';
}

function variantForOwners({ from, state, party }: Move) {
  if (party === 'manager' && state === 'rejected') return 'unreleased';
  return from === 'pendingconfirmation' && state === 'withdrawn' ? 'declined' : state;
}

/** Tells each side of a move that it did not make itself. */
export async function tellOfMove(
  ctx: Context,
  opportunity: Opportunity,
  applicant: Applicant,
  move: Move,
): Promise<void> {
  const quote = shorten(move.comment, quoteLength);
  if (move.party !== 'owner')
    await tellOwners(ctx, opportunity, applicant, variantForOwners(move), quote);
  if (move.party === 'applicant') return;

  const params = { name: await actorName(ctx), title: opportunity.title, quote };
  const path = paths.opportunity(opportunity);
  const notice = { key: applicant.moveId, to: [applicant.personId], path };
  if (move.state === 'pendingconfirmation')
    await notify(ctx, opportunityInvitation, { ...notice, params });
  else
    await notify(ctx, applicationMoved, {
      ...notice,
      params: { ...params, variant: variantForApplicant(move) },
    });
}
