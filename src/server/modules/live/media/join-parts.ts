import * as media from 'mediabunny';
import { Problem } from '#platform/problem.ts';

/** One track of the whole, to which the same track of each part is added in turn. */
interface Lane {
  codec: string;
  add: (packet: media.EncodedPacket) => Promise<void>;
}

async function openLane(output: media.Output, track: media.InputTrack): Promise<Lane> {
  if (track.isVideoTrack()) {
    const [codec, decoderConfig] = [await track.getCodec(), await track.getDecoderConfig()];
    if (!codec || !decoderConfig) throw new Problem('recordingUnreadable');
    const source = new media.EncodedVideoPacketSource(codec);
    output.addVideoTrack(source);
    return { codec, add: (packet) => source.add(packet, { decoderConfig }) };
  }
  if (!track.isAudioTrack()) throw new Problem('recordingUnreadable');
  const [codec, decoderConfig] = [await track.getCodec(), await track.getDecoderConfig()];
  if (!codec || !decoderConfig) throw new Problem('recordingUnreadable');
  const source = new media.EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  return { codec, add: (packet) => source.add(packet, { decoderConfig }) };
}

/** The packets of some tracks in order of time, so that sound and picture lie together in the file. */
async function* interleaved(tracks: media.InputTrack[]) {
  const readers = [];
  for (const track of tracks) {
    const sink = new media.EncodedPacketSink(track);
    readers.push({ track, sink, packet: await sink.getFirstKeyPacket() });
  }
  for (;;) {
    const timeOf = ({ packet }: { packet: media.EncodedPacket | null }) =>
      packet?.timestamp ?? Number.MAX_VALUE;
    const [next] = readers.toSorted((a, b) => timeOf(a) - timeOf(b));
    if (!next?.packet) return;
    yield { track: next.track, packet: next.packet };
    next.packet = await next.sink.getNextPacket(next.packet);
  }
}

/**
 * Writes recordings one after the other as one MP4 file that players can seek in, without encoding anything anew.
 * Returns its length in seconds, which is 0 if there was nothing to write.
 */
export async function joinParts(paths: string[], target: string): Promise<number> {
  const inputs = paths.map(
    (path) => new media.Input({ source: new media.FilePathSource(path), formats: [media.MP4] }),
  );
  try {
    const parts: media.InputTrack[][] = [];
    for (const input of inputs) {
      const filled = [];
      for (const track of await input.getTracks())
        if (await new media.EncodedPacketSink(track).getFirstKeyPacket()) filled.push(track);
      parts.push(filled);
    }
    return parts.flat().length > 0 ? await write(parts, target) : 0;
  } finally {
    for (const input of inputs) input.dispose();
  }
}

async function write(parts: media.InputTrack[][], target: string): Promise<number> {
  const output = new media.Output({
    // An index at the start would need the whole file in memory.
    format: new media.Mp4OutputFormat({ fastStart: false }),
    target: new media.FilePathTarget(target),
  });
  try {
    const lanes = new Map<media.TrackType, Lane>();
    for (const track of parts.flat()) {
      const lane = lanes.get(track.type) ?? (await openLane(output, track));
      if (lane.codec !== (await track.getCodec())) throw new Problem('recordingUnreadable');
      lanes.set(track.type, lane);
    }
    await output.start();

    let length = 0;
    for (const tracks of parts) {
      let shift: number | undefined;
      for await (const { track, packet } of interleaved(tracks)) {
        shift ??= length - packet.timestamp;
        const timestamp = Math.max(0, packet.timestamp + shift);
        await lanes.get(track.type)?.add(packet.clone({ timestamp }));
        length = Math.max(length, timestamp + packet.duration);
      }
    }
    await output.finalize();
    return length;
  } catch (error) {
    await output.cancel();
    throw error;
  }
}
