/** The one video codec that every supported browser sends, and that the media server records. */
export const sendableCodecs = () =>
  (RTCRtpSender.getCapabilities('video')?.codecs ?? []).filter(
    ({ mimeType, sdpFmtpLine = '' }) =>
      mimeType === 'video/VP9' && !/profile-id=[^0]/.test(sdpFmtpLine),
  );

export const canWatch = () => typeof RTCPeerConnection === 'function';

export const canHost = () =>
  canWatch() &&
  'mediaDevices' in navigator &&
  'setCodecPreferences' in RTCRtpTransceiver.prototype &&
  sendableCodecs().length > 0;

export const canShareScreen = () => 'getDisplayMedia' in navigator.mediaDevices;
