import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { hashToken, isSameToken, newToken } from '#platform/tokens.ts';

// Each token is whole numbers and then a secret, joined by dots. The first number is the organisation.

function partsOf(token: string, count: number): number[] {
  if (!new RegExp(String.raw`^(\d{1,15}\.){${count}}[\w-]+$`).test(token))
    throw new Problem('scormTokenInvalid');
  return token.split('.').slice(0, count).map(Number);
}

export function newWriterToken(ctx: Context, attemptId: number) {
  const token = `${ctx.org.id}.${attemptId}.${newToken()}`;
  return { token, hash: hashToken(token) };
}

export function readWriterToken(token: string) {
  const [orgId = 0, attemptId = 0] = partsOf(token, 2);
  return { orgId, attemptId, hash: hashToken(token) };
}

const dayMs = 86_400_000;

const signed = ({ services }: Context, claim: string) =>
  `${claim}.${services.secrets.derive(`scorm files ${claim}`).toString('base64url', 0, 18)}`;

/** Reads one package until the end of tomorrow. It stays the same all day, so that the browser's cache outlasts a visit. */
export function filesToken(ctx: Context, packageId: number, personId: number): string {
  const lastDay = Math.floor(fromNow(ctx.clock, 1, 'days').getTime() / dayMs);
  return signed(ctx, [ctx.org.id, packageId, personId, lastDay].join('.'));
}

export async function readFilesToken(token: string, enter: (orgId: number) => Promise<Context>) {
  const claim = partsOf(token, 4);
  const [orgId = 0, packageId = 0, personId = 0, lastDay = 0] = claim;
  const ctx = await enter(orgId);
  const hasExpired = Math.floor(ctx.clock.now().getTime() / dayMs) > lastDay;
  if (hasExpired || !isSameToken(token, signed(ctx, claim.join('.'))))
    throw new Problem('scormTokenInvalid');
  return { ctx, packageId, personId };
}

/** Only a visit to this attempt can read or write what the browser keeps of it, though all courses share that storage. */
export function stashOf({ org, services }: Context, attemptId: number) {
  const derive = (use: string) => services.secrets.derive(`scorm ${use} ${org.id} ${attemptId}`);
  return {
    stashName: derive('stash name').toString('hex', 0, 12),
    stashKey: derive('stash key').toString('hex'),
  };
}
