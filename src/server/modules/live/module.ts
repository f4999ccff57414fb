import * as contract from '#contract/live.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Job, Module } from '#platform/module.ts';
import { listStreamAttendance, reportWatching, settleAttendance } from './attendance.ts';
import { endAbandonedStreams, endStream, reportOnAir, startStream } from './broadcast.ts';
import { muteInStream, removeStreamMessage, sendStreamMessage } from './chat.ts';
import { streamKind } from './kind.ts';
import { setupOf, stopOwnServer } from './media/media-server.ts';
import { createStreamToken, signallingRoutes } from './media/signalling.ts';
import * as notices from './notices.ts';
import { personalData } from './privacy.ts';
import { getStream, listStreams } from './read-streams.ts';
import * as recording from './recording.ts';
import { getStreamRoom } from './room.ts';
import { followCard, remindOfStreams, setStreamReminder } from './schedule-stream.ts';

export const tendStreams: Job = {
  name: 'live.tend',
  schedule: '* * * * *',
  async run(ctx) {
    await endAbandonedStreams(ctx);
    await remindOfStreams(ctx);
  },
};

export const live: Module = {
  name: 'live',
  personalData,
  routes: [
    route(contract.listStreams, listStreams),
    route(contract.getStream, getStream),
    route(contract.getStreamingSetup, async ({ services }) => ({
      mediaServer: setupOf(services.config),
    })),
    route(contract.setStreamReminder, setStreamReminder),
    route(contract.startStream, startStream),
    route(contract.reportOnAir, reportOnAir),
    route(contract.endStream, endStream),
    route(contract.createStreamToken, createStreamToken),
    route(contract.reportWatching, reportWatching),
    route(contract.listStreamAttendance, listStreamAttendance),
    route(contract.retryStreamRecording, recording.retryStreamRecording),
    route(contract.deleteStreamRecording, recording.deleteStreamRecording),
    route(contract.getStreamRoom, getStreamRoom),
    route(contract.sendStreamMessage, sendStreamMessage),
    route(contract.removeStreamMessage, removeStreamMessage),
    route(contract.muteInStream, muteInStream),
  ],
  protocolRoutes: signallingRoutes,
  cardKinds: [streamKind],
  fileOwners: [recording.recordingFiles],
  settings: [flag('areLiveStreamsEnabled', 'liveStreams', true)],
  notifications: [
    notices.streamScheduled,
    notices.streamStarted,
    notices.streamInvitation,
    notices.streamReminder,
    notices.streamRecording,
  ],
  jobs: [tendStreams, settleAttendance, recording.saveRecording],
  subscriptions: [followCard],
  stop: stopOwnServer,
};
