import { recordPageEvent } from '#contract/analytics-events.ts';
import { recordImpressions } from '#contract/impressions.ts';
import { expect } from '../support/test.ts';

/** These go on timers of their own, and can outlive their page. */
const reports = [recordImpressions.path, recordPageEvent.path];

/** Chromium does not report the end of every request. A page that still needs one after this long says that it is busy. */
const patienceMs = 8000;

/** Moves between pages, and knows when one has all that it asked for. */
export function navigatorOf(page) {
  const pending = new Map();
  let started = 0;
  page.on('request', (request) => {
    if (request.resourceType() === 'eventsource') return;
    if (reports.some((path) => request.url().endsWith(path))) return;
    // So can a SCORM player's saves, and a frame that has been removed is never heard from again.
    if (request.frame() !== page.mainFrame()) return;
    pending.set(request, Date.now());
    started += 1;
  });
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => pending.delete(request));

  async function whatIsAwaited() {
    for (const [request, since] of pending) {
      if (Date.now() - since < patienceMs) return request.url();
      console.log(`Not heard to end: ${request.resourceType()} ${request.url()}`);
      pending.delete(request);
    }
    const before = started;
    const missing = await page.evaluate(async () => {
      await new Promise((resolve) => requestIdleCallback(() => requestAnimationFrame(resolve)));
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
