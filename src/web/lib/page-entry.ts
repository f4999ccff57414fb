import type { ComponentType } from 'react';
import type { Feature } from '#rules/features.ts';
import type { Guard } from './session.ts';

export interface PageEntry {
  path: string;
  /** `public` pages need no sign-in and have no shell. The rest need a sign-in, and the guard if there is one. */
  guard?: Guard | 'public';
  /** A public page that sends on anyone who is signed in, and leads to the sign-in page while this feature is off. */
  forVisitors?: Feature;
  load: () => Promise<{ default: ComponentType }>;
}
