/** Scrolls to an element, and again as the content above it loads, until the reader takes over. Returns a way to stop. */
export function keepInView(element: HTMLElement): () => void {
  const growth = new ResizeObserver(() => element.scrollIntoView({ block: 'center' }));
  const listening = new AbortController();
  function stop() {
    growth.disconnect();
    listening.abort();
  }
  growth.observe(element.closest('main') ?? document.body);
  for (const type of ['wheel', 'keydown', 'pointerdown'])
    window.addEventListener(type, stop, { signal: listening.signal, passive: true });
  return stop;
}
