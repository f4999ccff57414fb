import { createApiToken } from '#contract/tokens.ts';
import type { newOrganisation } from './organisation.ts';

export const userSchema = 'urn:ietf:params:scim:schemas:core:2.0:User';
export const enterprise = 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User';

type Organisation = Awaited<ReturnType<typeof newOrganisation>>;

/** An identity provider, with a token of the administrator's unless it is given one. */
export async function scimClient(org: Organisation, given?: string) {
  const token =
    given ?? (await org.admin.call(createApiToken, { name: 'Provider', scopes: ['scim'] })).token;

  async function send(
    method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    body?: unknown,
  ) {
    const response = await org.app.server.inject({
      method,
      url: `/scim/v2${path}`,
      headers: {
        host: org.host,
        authorization: `Bearer ${token}`,
        'content-type': 'application/scim+json',
      },
      payload: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const json = response.body ? response.json() : {};
    return {
      body: json,
      headers: response.headers,
      /** Such as `200` or `409 uniqueness`. */
      outcome: [response.statusCode, json.scimType].filter(Boolean).join(' '),
    };
  }

  async function create(path: string, resource: object): Promise<string> {
    const { outcome, body } = await send('POST', path, resource);
    if (outcome !== '201') throw new Error(`POST ${path} failed: ${JSON.stringify(body)}`);
    return body.id;
  }

  return {
    send,
    get: async (path: string) => (await send('GET', path)).body,
    user: (userName: string, more = {}) =>
      create('/Users', { schemas: [userSchema], userName, ...more }),
    group: (displayName: string, members: string[] = []) =>
      create('/Groups', { displayName, members: members.map((value) => ({ value })) }),
    patch: (path: string, ...Operations: unknown[]) =>
      send('PATCH', path, {
        schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'],
        Operations,
      }),
    async find(path: string, filter: string): Promise<string[]> {
      const { body } = await send('GET', `${path}?${new URLSearchParams({ filter })}`);
      return body.Resources.map(({ id }) => id);
    },
  };
}

/** Trellis's own id for a user or a group. */
export const ownIdOf = (scimId: string) => Number(scimId.split('-')[1]);
