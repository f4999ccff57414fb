import { courseWindows } from './course-windows.ts';
import type { Stage } from './visit.ts';

const unloadMs = 4000;
const activityMs = 5000;

/** Lectora puts its handlers on the highest window that it can reach, which is this one, and which outlasts the item. */
function runHandlersLeftHere() {
  for (const type of ['beforeunload', 'pagehide', 'unload']) {
    const handler: unknown = Reflect.get(window, `on${type}`);
    Reflect.set(window, `on${type}`, null);
    try {
      if (typeof handler === 'function') handler.call(window, new Event(type));
    } catch (error) {
      reportError(error);
    }
  }
}

/** Shows one item at a time, each in a new frame, so that the browser's Back button never leads to an earlier one. */
export function frameStage(onActivity: () => void): Stage & { closeWindows(): void } {
  const windows = courseWindows();
  let frame: HTMLIFrameElement | undefined;
  let activeAt = 0;

  function noteActivity() {
    if (Date.now() - activeAt < activityMs) return;
    activeAt = Date.now();
    onActivity();
  }

  /** Input does not leave its frame, and many courses have several. One from another site cannot be heard. */
  function listenIn(page: Document | null | undefined) {
    if (!page) return;
    if (page.defaultView) windows.watch(page.defaultView);
    for (const type of ['pointerdown', 'keydown', 'wheel', 'timeupdate'])
      page.addEventListener(type, noteActivity, { capture: true, passive: true });
    for (const each of page.querySelectorAll<HTMLIFrameElement>('iframe, frame'))
      listenIn(each.contentDocument);
  }
  const pages = () => [...windows.playing().map((each) => each.document), frame?.contentDocument];
  setInterval(() => pages().forEach((page) => listenIn(page)), activityMs);

  return {
    show({ url, title, apiName, api }) {
      Object.assign(window, { [apiName]: api });
      const shown = Object.assign(document.createElement('iframe'), {
        title,
        src: url,
        // Lectora saves as it unloads only in a frame that has a name.
        name: 'course',
        allow: 'autoplay *; fullscreen *; unload *',
      });
      shown.addEventListener('load', () => listenIn(shown.contentDocument));
      document.body.append(shown);
      // A launcher opens its window before it has loaded. A frame's first page keeps the blank page's `window`.
      listenIn(shown.contentDocument);
      frame = shown;
    },

    // Removing a frame would skip `beforeunload`, which is where many courses save.
    async clear() {
      const shown = frame;
      if (!shown) return;
      runHandlersLeftHere();
      await windows.unload();
      await new Promise((resolve) => {
        shown.addEventListener('load', resolve);
        setTimeout(resolve, unloadMs);
        shown.contentWindow?.location.replace('about:blank');
      });
      shown.remove();
      frame = undefined;
    },

    announce(type) {
      for (const page of pages()) page?.defaultView?.dispatchEvent(new Event(type));
    },

    closeWindows: windows.close,
  };
}
