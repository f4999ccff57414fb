import * as contract from '#contract/tokens.ts';
import { findAccount } from '#modules/identity/api.ts';
import {
  createApiToken,
  findDefaultOwner,
  listApiTokens,
  revokeApiToken,
} from '#modules/provisioning/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { validate } from '#rules/field-errors.ts';
import { tokenScopes } from '#rules/standing.ts';
import { withOrganisation } from './open.ts';
import { print, tell } from './terminal.ts';

const allTokens = async (ctx: Context) =>
  (await listApiTokens(ctx, { page: 1, pageSize: 1_000_000 })).items;

export function createTokenCommand(
  name: string,
  options: { scope?: string[]; owner?: string; expires?: string; host?: string },
): Promise<void> {
  const input = validate(contract.createApiToken.input, {
    name,
    scopes: [...new Set(options.scope ?? tokenScopes)],
    expiresOn: options.expires,
  });
  if (input.errors) {
    const [fault] = input.errors;
    throw new Error(`${fault?.field === 'name' ? 'Name' : '--expires'}: ${fault?.message}`);
  }

  return withOrganisation(options.host, async (ctx) => {
    const ownerId = options.owner
      ? (await findAccount(ctx, options.owner))?.id
      : await findDefaultOwner(ctx);
    if (!ownerId)
      throw new Error(`Nobody who is still here has the address or employee id ${options.owner}.`);
    const { token } = await createApiToken(ctx, ownerId, input.data).catch((error: unknown) => {
      const fault = error instanceof Problem ? error.errors[0] : undefined;
      throw fault ? new Error(`--expires: ${fault.message}`) : error;
    });
    print(token);
  });
}

export function listTokensCommand({
  host,
  json,
}: {
  host?: string;
  json?: boolean;
}): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    const tokens = await allTokens(ctx);
    if (json) return print(JSON.stringify(tokens));
    print(['id', 'name', 'scopes', 'owner', 'state', 'expires', 'last used'].join('\t'));
    for (const { id, name, scopes, owner, state, expiresAt, lastUsedAt } of tokens) {
      const dates = [expiresAt, lastUsedAt].map((date) => date?.toISOString() ?? 'never');
      print([id, name, scopes.join(','), owner.name, state, ...dates].join('\t'));
    }
  });
}

export function revokeTokenCommand(reference: string, { host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    const [token, another] = (await allTokens(ctx)).filter(
      ({ id, name, state }) =>
        String(id) === reference || (name === reference && ['active', 'paused'].includes(state)),
    );
    if (!token) throw new Error(`No token in use has the id or name ${reference}.`);
    if (another)
      throw new Error(`Several tokens go by ${reference}. Give an id from: trellis token list`);
    await revokeApiToken(ctx, token);
    tell(`Revoked ${token.name}.`);
  });
}
