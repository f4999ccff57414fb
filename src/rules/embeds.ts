interface Service {
  origin: string;
  /** Matches an address without its scheme and `www.`, whether it is the service's page or already its player. */
  pattern: RegExp;
  player: (id: string) => string;
}

const services: Service[] = [
  {
    origin: 'https://www.youtube-nocookie.com',
    pattern:
      /^(?:youtu\.be\/|(?:m\.)?youtube(?:-nocookie)?\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/|live\/))([\w-]{11})(?![\w-])/,
    player: (id) => `/embed/${id}`,
  },
  {
    origin: 'https://player.vimeo.com',
    pattern: /^(?:vimeo\.com|player\.vimeo\.com\/video)\/(\d+(?:(?:\/|\?h=)[\da-f]{6,})?)/,
    player: (id) => `/video/${id.replace('/', '?h=')}`,
  },
  {
    origin: 'https://www.loom.com',
    pattern: /^loom\.com\/(?:share|embed)\/([\da-f]{32})/,
    player: (id) => `/embed/${id}`,
  },
  {
    origin: 'https://docs.google.com',
    pattern: /^docs\.google\.com\/presentation\/d\/((?:e\/)?[\w-]{20,})/,
    player: (id) => `/presentation/d/${id}/embed`,
  },
];

/** The only sites that a page may frame. */
export const embedOrigins = services.map(({ origin }) => origin);

/** The address of the player for a video or a slide deck, if it is at one of those sites. */
export function embedUrl(address: string): string | undefined {
  const [, bare = ''] = /^https?:\/\/(?:www\.)?(.*)$/.exec(address.trim()) ?? [];
  for (const { origin, pattern, player } of services) {
    const id = pattern.exec(bare)?.[1];
    if (id) return origin + player(id);
  }
}

/** What every such frame is given. YouTube refuses to play for a page that hides its origin. */
export const embedAttributes = {
  sandbox: 'allow-scripts allow-same-origin allow-popups allow-presentation',
  allow: 'fullscreen; picture-in-picture; encrypted-media',
  referrerpolicy: 'strict-origin',
  loading: 'lazy',
} as const;
