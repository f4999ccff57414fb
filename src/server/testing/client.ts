import type { FastifyInstance } from 'fastify';
import {
  sendsJson,
  urlOf,
  type Endpoint,
  type InputOf,
  type OutputOf,
} from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { listNotifications } from '#contract/notifications.ts';
import { csrfTokenFor, sessionCookie } from '#platform/http/guard.ts';

/** Calls the API through the whole HTTP stack, and keeps its cookie as a browser would. */
export function createClient(server: FastifyInstance, host: string, sessionToken = '') {
  let token = sessionToken;
  const ownHeaders = () => ({
    host,
    cookie: `${sessionCookie}=${token}`,
    'x-csrf-token': csrfTokenFor(token),
  });

  async function send<E extends Endpoint>(
    endpoint: E,
    input: Partial<InputOf<E>> = {},
    headers: Record<string, string> = {},
    bytes?: Buffer,
  ) {
    const response = await server.inject({
      method: endpoint.method,
      url: urlOf(endpoint, input as InputOf<E>),
      headers: { ...ownHeaders(), ...headers },
      payload: bytes ?? (sendsJson(endpoint) ? input : undefined),
    });
    token = response.cookies.find(({ name }) => name === sessionCookie)?.value ?? token;
    return response;
  }

  return {
    send,
    headers: ownHeaders,

    /** The messages in the inbox, newest first. */
    async inbox(): Promise<string[]> {
      return (await send(listNotifications)).json().items.map(({ message }) => message);
    },

    async call<E extends Endpoint>(endpoint: E, input?: Partial<InputOf<E>>): Promise<OutputOf<E>> {
      const response = await send(endpoint, input);
      if (response.statusCode >= 300) throw new Error(`${endpoint.name} failed: ${response.body}`);
      return response.json();
    },

    /** The code of the refusal, with its first field error if it has any, such as `invalidInput title required`. */
    async refusal<E extends Endpoint>(
      endpoint: E,
      input?: Partial<InputOf<E>>,
      headers?: Record<string, string>,
    ): Promise<string> {
      const response = await send(endpoint, input, headers);
      if (response.statusCode < 400) return 'not refused';
      const { code, errors } = response.json();
      return [code, errors[0]?.field, errors[0]?.code].filter(Boolean).join(' ');
    },

    async upload(content: string | Uint8Array, name = 'file.csv'): Promise<number> {
      const response = await send(
        uploadImportFile,
        { name },
        { 'content-type': 'application/octet-stream' },
        Buffer.from(content),
      );
      return response.json().id;
    },
  };
}
