import { useCallback, useEffect } from 'react';
import { takesStanding } from '#contract/calling.ts';
import { recordImpressions } from '#contract/impressions.ts';
import { socialLimits, viewTypes, type ViewType } from '#rules/social.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { useSession } from '#web/lib/session.ts';

const storageKey = 'impressions';
const sendAfterMs = 20_000;
const groupSize = 50;

type Seen = { cardId: number; viewType: ViewType }[];

/** Someone else's queue reads as empty, and so does one that is damaged. */
function read(viewerId: number): Seen {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- A wrong shape throws below.
    const queue: { viewerId: number; seen: Seen } = JSON.parse(
      localStorage.getItem(storageKey) ?? '',
    );
    const seen = queue.seen.filter(
      (one) => Number.isInteger(one.cardId) && viewTypes.includes(one.viewType),
    );
    return queue.viewerId === viewerId ? seen : [];
  } catch {
    return [];
  }
}

/** Returns how many are then waiting. Each card waits once for each view type. */
function add(viewerId: number, added: Seen): number {
  const all = [...read(viewerId), ...added].map(
    (one) => [`${one.cardId} ${one.viewType}`, one] as const,
  );
  const seen = [...new Map(all).values()].slice(-socialLimits.impressionsAtOnce);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ viewerId, seen }));
    return seen.length;
  } catch {
    // Storage is full, and a count of views is not worth an error.
    return 0;
  }
}

let timer: number | undefined;
let lastViewerId: number | undefined;

/** The queue is emptied first, so that another tab does not send it too. */
function send(): void {
  window.clearTimeout(timer);
  timer = undefined;
  const viewerId = lastViewerId;
  if (!viewerId || !navigator.onLine) return;
  const seen = read(viewerId);
  if (seen.length === 0) return;
  localStorage.removeItem(storageKey);

  const impressions = [...Map.groupBy(seen, ({ viewType }) => viewType)].map(([type, group]) => ({
    view_type: type,
    entities: group.map(({ cardId }) => ({ entity_id: cardId, entity_type: 'card' as const })),
  }));
  call(recordImpressions, { viewerId, impressions }).catch((error: unknown) => {
    // A page that is closing hears of a failure even though its call goes through.
    if ((problemOf(error)?.status ?? 500) >= 500 && !document.hidden) add(viewerId, seen);
  });
}

function sendIfHidden(): void {
  if (document.hidden) send();
}

function note(viewerId: number, cardId: number, viewType: ViewType): void {
  lastViewerId = viewerId;
  document.addEventListener('visibilitychange', sendIfHidden);
  if (add(viewerId, [{ cardId, viewType }]) % groupSize === 0) send();
  else timer ??= window.setTimeout(send, sendAfterMs);
}

/** Nothing is counted for a visitor, or while someone acts for another person. */
function useViewerId(): number | undefined {
  const { user, hasEnded } = useSession();
  const standing = user?.proxyType ?? (user?.impersonator ? 'impersonation' : 'own');
  return !hasEnded && takesStanding(recordImpressions, standing) ? user?.id : undefined;
}

/** A ref for a card in a list, which counts once half of it has been on the screen. */
export function useImpressionRef(cardId: number, viewType: ViewType) {
  const viewerId = useViewerId();
  return useCallback(
    (element: HTMLElement | null) => {
      if (!element || !viewerId) return;
      const observer = new IntersectionObserver(
        (entries) => {
          if (!entries.some(({ intersectionRatio }) => intersectionRatio >= 0.5)) return;
          observer.disconnect();
          note(viewerId, cardId, viewType);
        },
        { threshold: 0.5 },
      );
      observer.observe(element);
      return () => observer.disconnect();
    },
    [viewerId, cardId, viewType],
  );
}

/** For a card that is opened by itself. */
export function useOpenedImpression(cardId: number): void {
  const viewerId = useViewerId();
  useEffect(() => {
    if (viewerId) note(viewerId, cardId, 'standalone');
  }, [viewerId, cardId]);
}
