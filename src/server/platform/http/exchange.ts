import type { Watch } from './event-stream.ts';

/** The little of HTTP that a handler may touch. */
export interface Exchange {
  address: string;
  sessionToken: string | undefined;
  /** The request's body, on an upload endpoint. */
  upload: { content: AsyncIterable<Uint8Array>; declaredSize: number | undefined };
  setSession(session: { token: string; expiresAt: Date }): void;
  clearSession(): void;
  /** On a live endpoint, how to follow the output. It is used only if the caller asked for a stream. */
  follow(watch: Watch): void;
}
