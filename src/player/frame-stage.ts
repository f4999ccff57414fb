import type { Stage } from './visit.ts';

const unloadMs = 4000;
const activityMs = 5000;

/** Shows one item at a time, each in a new frame, so that the browser's Back button never leads to an earlier one. */
export function frameStage(onActivity: () => void): Stage {
  let frame: HTMLIFrameElement | undefined;
  let activeAt = 0;

  function noteActivity() {
    if (Date.now() - activeAt < activityMs) return;
    activeAt = Date.now();
    onActivity();
  }

  /** Input does not leave its frame, and many courses have several. One from another site cannot be heard. */
  function listenIn(inner: HTMLIFrameElement | HTMLFrameElement) {
    const page = inner.contentDocument;
    for (const type of ['pointerdown', 'keydown', 'wheel', 'timeupdate'])
      page?.addEventListener(type, noteActivity, { capture: true, passive: true });
    for (const each of page?.querySelectorAll<HTMLIFrameElement>('iframe, frame') ?? [])
      listenIn(each);
  }
  setInterval(() => frame && listenIn(frame), activityMs);

  return {
    show({ url, title, apiName, api }) {
      Object.assign(window, { [apiName]: api });
      const shown = Object.assign(document.createElement('iframe'), {
        title,
        src: url,
        allow: 'autoplay *; fullscreen *; unload *',
      });
      shown.addEventListener('load', () => listenIn(shown));
      document.body.append(shown);
      frame = shown;
    },

    // Removing a frame would skip `beforeunload`, which is where many courses save.
    async clear() {
      const shown = frame;
      if (!shown) return;
      await new Promise((resolve) => {
        shown.addEventListener('load', resolve);
        setTimeout(resolve, unloadMs);
        shown.contentWindow?.location.replace('about:blank');
      });
      shown.remove();
      frame = undefined;
    },

    announce(type) {
      if (frame?.contentDocument) frame.contentWindow?.dispatchEvent(new Event(type));
    },
  };
}
