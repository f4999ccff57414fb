import { embedOrigins } from '#rules/embeds.ts';
import { stockImageOrigin } from '#rules/media.ts';

const own = "'self'";

/** The content security policy of the application, before any module adds to it. */
export const pageDirectives = {
  'default-src': [own],
  'script-src': [own],
  'connect-src': [own],
  'font-src': [own],
  // The theme is written into a style element, since each organisation has its own colour.
  'style-src': [own, "'unsafe-inline'"],
  'img-src': [own, 'data:', 'blob:', stockImageOrigin],
  'media-src': [own, 'blob:'],
  'frame-src': embedOrigins,
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': [own],
  'frame-ancestors': ["'none'"],
};

/** Further origins that an organisation's pages may load from, by directive. */
export type PageSources = Partial<Record<keyof typeof pageDirectives, readonly string[]>>;

/** A URL's host may hold `;` or `*`, which would mean something else in a policy. */
const isPlainOrigin = (source: string) => /^(https?|wss?):\/\/[\w.:[\]-]+$/.test(source);

export function pagePolicy(additions: readonly PageSources[]): string {
  const added = additions.flatMap((sources) => Object.entries(sources));
  return Object.entries(pageDirectives)
    .map(([directive, sources]) => {
      const origins = added.flatMap(([name, list]) => (name === directive ? list : []));
      return [directive, ...new Set([...sources, ...origins.filter(isPlainOrigin)])].join(' ');
    })
    .join(';');
}
