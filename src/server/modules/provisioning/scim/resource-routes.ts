import { transaction, type Context, type UserContext } from '#platform/context.ts';
import type { ProtocolAnswer, ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { writeLog } from '../log.ts';
import { answer, baseUrl, listAnswer, scimRoute } from './answers.ts';
import { readOperations } from './operations.ts';
import { parseFilter } from './parse-filter.ts';
import { ownId, scimId } from './schema.ts';
import { readSelection } from './selection.ts';
import type { Store } from './store.ts';
import { asText, excerpt, parseBody, property, readResource, scimLimits } from './values.ts';

interface Call {
  /** Zero where the path names nothing that could exist. */
  id: number;
  /** With its names in lower case. */
  query: URLSearchParams;
  body: Record<string, unknown>;
}

type Handler = (ctx: UserContext, call: Call) => Promise<ProtocolAnswer>;

const noContent = { status: 204 };

export function resourceRoutes(store: Store): ProtocolRoute[] {
  const { type } = store;
  const locationOf = (ctx: Context, id: number) =>
    `${baseUrl(ctx)}${type.endpoint}/${scimId(type, id)}`;

  async function present(ctx: Context, ids: number[], query: URLSearchParams) {
    const selection = readSelection(type, query);
    return (await store.load(ctx, ids, selection)).map(({ id, resource, createdAt, updatedAt }) => {
      const meta = {
        resourceType: type.name,
        created: createdAt.toISOString(),
        lastModified: updatedAt?.toISOString(),
        location: locationOf(ctx, id),
      };
      const shown = selection.applyTo({ ...resource, meta });
      const extensions = type.extension && shown[type.extension.name] ? [type.extension.name] : [];
      return { schemas: [type.schema, ...extensions], id: scimId(type, id), ...shown };
    });
  }

  const one = async (ctx: Context, id: number, query: URLSearchParams) =>
    found((await present(ctx, [id], query))[0]);

  const list: Handler = async (ctx, { query }) => {
    const startIndex = wholeNumber(query, 'startIndex', { usual: 1, min: 1, max: 2 ** 31 });
    const text = query.get('filter');
    const { ids, total } = await store.search(ctx, {
      filter: text === null ? undefined : parseFilter(text),
      offset: startIndex - 1,
      limit: wholeNumber(query, 'count', { usual: 100, min: 0, max: scimLimits.page }),
    });
    return listAnswer(await present(ctx, ids, query), total, startIndex);
  };

  const create: Handler = async (ctx, { body, query }) => {
    const id = await store.create(ctx, readResource(type, body));
    return answer(await one(ctx, id, query), 201, { location: locationOf(ctx, id) });
  };

  const item = `${type.endpoint}/:id`;
  const handlers: [ProtocolRoute['method'], string, Handler][] = [
    ['GET', type.endpoint, list],
    ['GET', `${type.endpoint}/`, list],
    ['POST', type.endpoint, create],
    ['POST', `${type.endpoint}/`, create],
    ['GET', item, async (ctx, { id, query }) => answer(await one(ctx, id, query))],
    [
      'PUT',
      item,
      async (ctx, { id, body, query }) => {
        await store.replace(ctx, id, readResource(type, body));
        return answer(await one(ctx, id, query));
      },
    ],
    [
      'PATCH',
      item,
      async (ctx, { id, body, query }) => {
        await store.patch(ctx, id, readOperations(type, body));
        // A group can be very large, so it is sent back only to a caller who asks.
        if (type.name === 'Group' && !query.has('attributes')) return noContent;
        return answer(await one(ctx, id, query));
      },
    ],
    ['DELETE', item, (ctx, { id }) => store.remove(ctx, id).then(() => noContent)],
  ];
  return handlers.map(([method, path, handler]) => guarded(store, method, path, handler));
}

/** Checks the owner's access, makes a write all or nothing, and logs a refusal. */
function guarded(store: Store, method: ProtocolRoute['method'], path: string, handler: Handler) {
  return scimRoute(method, path, async (visitor, request) => {
    const ctx = {
      ...visitor,
      actor: { ...visitor.actor, id: found(visitor.actor.id ?? undefined) },
    };
    const call: Call = {
      id: ownId(store.type, request.params.id) ?? 0,
      query: new URLSearchParams(
        [...request.query].map(([name, value]) => [name.toLowerCase(), value]),
      ),
      body: {},
    };
    try {
      await store.checkAccess(ctx);
      if (method === 'GET') return await handler(ctx, call);
      if (method !== 'DELETE') call.body = parseBody(request.body);
      return await transaction(ctx, (trx) => handler(trx, call));
    } catch (error) {
      // Asking for someone who is not here is how providers find that out.
      if (error instanceof Problem && (method !== 'GET' || error.code !== 'notFound'))
        await logRefusal(ctx, store, call, error);
      throw error;
    }
  });
}

async function logRefusal(ctx: Context, store: Store, { id, body }: Call, problem: Problem) {
  const sentName = asText(property(body, 'displayName')) ?? asText(property(body, 'userName'));
  const { code, params, errors, message: detail } = problem;
  await writeLog(ctx, 'refused', {
    subject: (await store.nameOf(ctx, id)) ?? (sentName ? excerpt(sentName) : undefined),
    refusal: { code, params, detail, errors },
  });
}

/** The standard has a number that is out of range read as the nearest that is not. */
function wholeNumber(
  query: URLSearchParams,
  name: string,
  { usual, min, max }: { usual: number; min: number; max: number },
): number {
  const text = query.get(name.toLowerCase());
  if (!text) return usual;
  if (!/^-?\d+$/.test(text)) throw invalidField(name, 'wrongType', { expected: 'integer' });
  return Math.min(Math.max(Number(text), min), max);
}
