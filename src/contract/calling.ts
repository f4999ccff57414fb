// The shell imports these from here, and not by way of `endpoint.ts`, so that it loads without Zod.
import type { Permission } from '#rules/permissions.ts';
import { openTo, type Standing } from '#rules/standing.ts';
import type { Access, Endpoint, InputOf } from './endpoint.ts';

export const pathFields = ({ path }: Endpoint) =>
  [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);

/** Whether the fields outside the path travel as a JSON body. Otherwise they are in the query string. */
export const sendsJson = ({ method, isUpload }: Endpoint) =>
  !isUpload && method !== 'GET' && method !== 'DELETE';

/** The address of a call, which is all that a download needs. */
export function urlOf<E extends Endpoint>(target: E, input: InputOf<E>): string {
  const inPath = pathFields(target);
  let path: string = target.path;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    if (inPath.includes(name)) path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (!sendsJson(target) && value !== '') query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

export function isAllowed(access: Access, held: readonly Permission[]): boolean {
  return typeof access === 'string' || access.some((permission) => held.includes(permission));
}

export const takesStanding = (
  { standings = openTo.usual }: Pick<Endpoint, 'standings'>,
  standing: Standing,
) => standings.includes(standing);
