import type { FastifyInstance } from 'fastify';
import {
  sendsJson,
  urlOf,
  type Endpoint,
  type InputOf,
  type OutputOf,
} from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { mediaFile, type MediaFile } from '#contract/media.ts';
import { listNotifications } from '#contract/notifications.ts';
import { sessionCookie } from '#platform/http/exchange.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';

/** Calls the API through the whole HTTP stack, and keeps its cookie as a browser would. */
export function createClient(
  server: FastifyInstance,
  host: string,
  sessionToken = '',
  remoteAddress?: string,
) {
  const cookies = new Map([[sessionCookie, sessionToken]]);
  const ownHeaders = () => ({
    host,
    cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
    'x-csrf-token': csrfTokenFor(cookies.get(sessionCookie) ?? ''),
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
      remoteAddress,
      headers: { ...ownHeaders(), ...headers },
      payload: bytes ?? (sendsJson(endpoint) ? input : undefined),
    });
    for (const { name, value } of response.cookies) cookies.set(name, value);
    return response;
  }

  return {
    send,
    headers: ownHeaders,
    cookies,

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

    async uploadFile(content: string | Uint8Array, name: string): Promise<MediaFile> {
      const response = await send(
        uploadFile,
        { objectType: 'card', uploadType: 'file', filename: name },
        { 'content-type': 'application/octet-stream' },
        Buffer.from(content),
      );
      if (response.statusCode >= 300) throw new Error(`uploadFile failed: ${response.body}`);
      return mediaFile.parse(response.json());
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
