import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** Tokens are stored only in this form. They are random, so a fast hash is enough. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('base64url');

export const isSameToken = (a: string, b: string) =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
