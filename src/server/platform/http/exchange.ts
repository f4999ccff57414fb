/** The little of HTTP that a handler may touch. */
export interface Exchange {
  address: string;
  sessionToken: string | undefined;
  /** The request's body, on an upload endpoint. */
  upload: { content: AsyncIterable<Uint8Array>; declaredSize: number | undefined };
  setSession(session: { token: string; expiresAt: Date }): void;
  clearSession(): void;
}
