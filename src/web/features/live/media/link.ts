import { problemDocument } from '#contract/common.ts';
import { createStreamToken } from '#contract/live.ts';
import type { StreamRole } from '#rules/live.ts';
import { ApiError, call } from '#web/lib/api.ts';
import { checkSession } from '#web/lib/queries.ts';

export interface LinkState {
  isConnected: boolean;
  /** Attempts that have failed in a row, and why the last did if the server said. */
  failures: number;
  error?: unknown;
}

export const unlinked: LinkState = { isConnected: false, failures: 0 };

interface Options {
  cardId: number;
  role: StreamRole;
  /** Gives each new connection its tracks. */
  prepare: (peer: RTCPeerConnection) => void;
  onState: (state: LinkState) => void;
}

const connectWithinMs = 20_000;
/** A connection often mends by itself within this. */
const recoverWithinMs = 5000;

/** Keeps a connection to the media server, by WHIP or WHEP, and makes a new one whenever it breaks. Returns the function that ends it. */
export function keepLink(options: Options): () => void {
  const ending = new AbortController();
  const { signal } = ending;

  async function run() {
    for (let failures = 0; !signal.aborted;) {
      let error: unknown;
      try {
        failures = (await holdOneConnection(options, signal)) ? 0 : failures + 1;
      } catch (thrown) {
        checkSession(thrown);
        error = thrown;
        failures += 1;
      }
      if (signal.aborted) return;
      options.onState({ isConnected: false, failures, error });
      // The random part keeps a whole audience from coming back at the same moment.
      const waitMs = Math.min(8000, 500 * 2 ** failures) * (0.5 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
  void run();
  return () => ending.abort();
}

/** Returns when the connection is over, with whether it ever worked. */
async function holdOneConnection({ cardId, role, prepare, onState }: Options, signal: AbortSignal) {
  const { token, url } = await call(createStreamToken, { id: cardId, role }, signal);
  // The media server names its own addresses, and learns ours from our first packet.
  const peer = new RTCPeerConnection({ iceServers: [], bundlePolicy: 'max-bundle' });
  let session: string | null = null;
  try {
    prepare(peer);
    const offer = await peer.createOffer();
    await peer.setLocalDescription(offer);
    const response = await fetch(url, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/sdp' },
      body: offer.sdp,
      signal,
    });
    if (!response.ok) throw new ApiError(problemDocument.safeParse(await response.json()).data);
    session = response.headers.get('location');
    await peer.setRemoteDescription({ type: 'answer', sdp: await response.text() });
    return await untilBroken(peer, signal, () => onState({ isConnected: true, failures: 0 }));
  } finally {
    peer.close();
    // The media server would notice by itself, though only after a while.
    if (session) fetch(session, { method: 'DELETE', keepalive: true }).catch(() => {});
  }
}

function untilBroken(peer: RTCPeerConnection, signal: AbortSignal, onConnected: () => void) {
  return new Promise<boolean>((resolve) => {
    let hasWorked = false;
    let timer = window.setTimeout(end, connectWithinMs);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve(hasWorked);
    }

    peer.addEventListener('connectionstatechange', () => {
      const state = peer.connectionState;
      if (state === 'failed') end();
      if (state !== 'connected' && state !== 'disconnected') return;
      clearTimeout(timer);
      if (state === 'disconnected') timer = window.setTimeout(end, recoverWithinMs);
      else {
        hasWorked = true;
        onConnected();
      }
    });
    // When the other end hangs up, this says so long before the connection's own state does.
    const transport = peer.getReceivers()[0]?.transport;
    transport?.addEventListener('statechange', () => transport.state === 'closed' && end());
    signal.addEventListener('abort', end);
    if (signal.aborted) end();
  });
}
