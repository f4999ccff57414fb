import { useEffect, useState } from 'react';
import { urlOf } from '#contract/endpoint.ts';
import { getStream, getStreamRoom, type Room } from '#contract/live.ts';
import { queryClient } from '#web/lib/queries.ts';

const reconnectMs = 5000;

export const refreshStream = () => queryClient.invalidateQueries({ queryKey: [getStream.name] });

/** A stream's room as it changes, with all the messages that it shows. Undefined until it has first been heard from. */
export function useRoom(cardId: number): Room | undefined {
  const [room, setRoom] = useState<Room>();

  useEffect(() => {
    let source: EventSource;
    let retry: number | undefined;

    function receive({ data }: MessageEvent<string>) {
      const latest = getStreamRoom.output.parse(JSON.parse(data));
      setRoom((before) => {
        const all = [...(before?.messages ?? []), ...latest.messages];
        const byId = new Map(all.map((message) => [message.id, message]));
        return { ...latest, messages: latest.messageIds.flatMap((id) => byId.get(id) ?? []) };
      });
    }

    function connect() {
      source = new EventSource(urlOf(getStreamRoom, { id: cardId }));
      source.addEventListener('message', receive);
      // The browser connects again by itself, unless it was answered with an error.
      source.addEventListener('error', () => {
        if (source.readyState !== EventSource.CLOSED) return;
        void refreshStream();
        retry = window.setTimeout(connect, reconnectMs);
      });
    }

    connect();
    return () => {
      source.close();
      clearTimeout(retry);
    };
  }, [cardId]);
  return room;
}
