import { recordPageEvent } from '#contract/analytics-events.ts';
import { recordImpressions } from '#contract/impressions.ts';
import { expect } from '../support/test.ts';

/** These go on timers of their own, and can outlive their page. */
const reports = [recordImpressions.path, recordPageEvent.path];

/** Moves between pages, and knows when one has all that it asked for. */
export function navigatorOf(page) {
  const pending = new Set();
  let started = 0;
  page.on('request', (request) => {
    if (request.resourceType() === 'eventsource') return;
    if (reports.some((path) => request.url().endsWith(path))) return;
    // So can a SCORM player's saves, and a frame that has been removed is never heard from again.
    if (request.frame() !== page.mainFrame()) return;
    pending.add(request);
    started += 1;
  });
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => pending.delete(request));

  async function whatIsAwaited() {
    if (pending.size > 0) return [...pending].map((request) => request.url()).join();
    const before = started;
    const missing = await page.evaluate(async () => {
      // After the window has changed size, Chromium may never call an idle page idle.
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
      await new Promise((resolve) => requestAnimationFrame(resolve));
      if (!document.querySelector('h1:not([data-left])')) return 'a heading';
      return document.querySelector('[aria-busy="true"]')?.outerHTML;
    });
    return missing ?? (before === started ? 'nothing' : 'a new request');
  }

  const settle = () =>
    expect.poll(whatIsAwaited, { intervals: [50], timeout: 60_000 }).toBe('nothing');

  async function load(address) {
    await page.goto(address, { waitUntil: 'commit' });
    // What the last document asked for as it was replaced may never be heard to end.
    pending.clear();
    await page.waitForLoadState();
    await settle();
  }

  /** Inside the shell it moves as Back and Forward do, which spares loading the application for each page. */
  async function goTo(address) {
    const hasMoved = await page.evaluate((to) => {
      const heading = document.querySelector('main#main h1');
      if (!heading || location.pathname === to) return false;
      heading.dataset.left = '';
      history.pushState({ key: to, idx: history.state.idx + 1 }, '', to);
      return dispatchEvent(new PopStateEvent('popstate'));
    }, address);
    await (hasMoved ? settle() : load(address));
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  return { goTo, load, settle };
}
