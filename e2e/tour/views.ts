import { expect } from '../support/test.ts';

export const views = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
};

/** What a browser makes of the desktop at 200% zoom. */
export const zoomed = { width: 640, height: 400 };

export async function show(page, { viewport, colorScheme }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
}

export async function expectNoSidewaysScrolling(area, name) {
  const overflow = () => area.evaluate((element) => element.scrollWidth - element.clientWidth);
  // A chart takes a frame or two to follow the window.
  await expect.soft
    .poll(overflow, { message: `${name} scrolls sideways`, timeout: 2000 })
    .toBeLessThanOrEqual(0);
}
