export { beginBroadcast, endStream } from './broadcast.ts';
export { sendStreamMessage } from './chat.ts';
export { keepRecording } from './recording.ts';
