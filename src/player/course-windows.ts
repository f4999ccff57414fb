const unloadMs = 4000;

/** Undefined once a window has closed, and while it shows another site. */
function pageIn(opened: Window): Document | undefined {
  try {
    return opened.closed ? undefined : opened.document;
  } catch {
    return undefined;
  }
}

/**
 * The windows that an item has opened. Many exports are only a launcher, and play in one of these.
 * Left open after its item, it would seem to work and save nothing.
 */
export function courseWindows() {
  const opened = new Set<Window>();
  const watched = new WeakSet<object>();

  /** A document that was opened to be read, such as a PDF, is left alone. */
  const playing = () => [...opened].filter((each) => pageIn(each)?.contentType === 'text/html');

  function close() {
    for (const each of playing()) each.close();
    opened.clear();
  }

  return {
    playing,
    close,

    /** Notes what this window opens from now on. */
    watch(opener: Window) {
      // oxlint-disable-next-line typescript/unbound-method
      const { open } = opener;
      if (watched.has(open)) return;
      const noting: typeof open = (...given) => {
        const result = open.apply(opener, given);
        // `_self`, `_parent` and a frame's name open nothing new.
        if (result && result.top === result && result !== window.top) opened.add(result);
        return result;
      };
      watched.add(noting);
      opener.open = noting;
    },

    /** Closes them, and waits while they say their last words. */
    async unload() {
      const pages = playing().map((each) => ({ each, page: pageIn(each) }));
      for (const { each } of pages) each.location.replace('about:blank');
      const until = Date.now() + unloadMs;
      while (Date.now() < until && pages.some(({ each, page }) => pageIn(each) === page))
        await new Promise((resolve) => setTimeout(resolve, 50));
      close();
    },
  };
}
