import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { urlOf } from '#contract/calling.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { getUnseenCount, listNotifications } from '#contract/notifications.ts';
import { queryClient, refreshAll } from '#web/lib/queries.ts';
import { useSession } from '#web/lib/session.ts';

const reconnectMs = 15_000;
/** Spreads the requests of everyone whom one announcement has reached. */
const bulkSpreadMs = 5000;

/** The live count of unseen notifications. Only a tab in view listens, since a browser allows few connections to one host. */
export function useUnseenCount(): number {
  const [count, setCount] = useState(0);
  const isListening = useDocumentVisibility() === 'visible';
  const { hasEnded } = useSession();

  useEffect(() => {
    if (!isListening || hasEnded) return undefined;
    let source: EventSource;
    let retry: number | undefined;
    let known: number | undefined;

    function receive({ data }: MessageEvent<string>) {
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- The server has passed it through its schema.
      const sent: OutputOf<typeof getUnseenCount> = JSON.parse(data);
      const { unseenNotificationsCount: latest, isBulk } = sent;
      // What a person is told of is often on their screen: a request that was approved, or a new assignment.
      if (latest > (known ?? latest) && !isBulk) void refreshAll();
      else if (latest !== known)
        window.setTimeout(
          () => void queryClient.invalidateQueries({ queryKey: [listNotifications.name] }),
          isBulk ? Math.random() * bulkSpreadMs : 0,
        );
      known = latest;
      setCount(latest);
    }

    function connect() {
      source = new EventSource(urlOf(getUnseenCount, {}));
      source.addEventListener('message', receive);
      // The browser connects again by itself, unless it was answered with an error.
      source.addEventListener('error', () => {
        if (source.readyState === EventSource.CLOSED)
          retry = window.setTimeout(connect, reconnectMs);
      });
    }

    connect();
    return () => {
      source.close();
      clearTimeout(retry);
    };
  }, [isListening, hasEnded]);
  return count;
}
