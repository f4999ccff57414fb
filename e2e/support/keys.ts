import { expect } from './test.ts';

/** Runs in the page. Says what someone who has only a keyboard would find wrong with the focus. */
function faultOfFocus() {
  const focused = document.activeElement;
  const named = (fault) => `${fault}: ${focused.outerHTML.slice(0, 200)}`;
  if (focused === document.body || focused.matches(':disabled')) return 'it is lost';
  const dialog = [...document.querySelectorAll('[aria-modal=true]')].at(-1);
  if (dialog && !dialog.contains(focused)) return named('it is behind a dialog');
  // A heading or a region only holds the place.
  if (focused.getAttribute('tabindex') === '-1') return 'none';

  // A switch's ring is on its track, a password's on its frame, and a card's on the card.
  const ringed = [focused, focused.nextElementSibling, focused.parentElement].find((element) =>
    [null, '::after'].some((part) => {
      const style = element && getComputedStyle(element, part);
      return style && style.outlineStyle !== 'none' && !style.outlineColor.endsWith(', 0)');
    }),
  );
  if (!ringed && !focused.isContentEditable) return named('it has no ring');

  const { x, y, width, height } = (ringed ?? focused).getBoundingClientRect();
  const isSeenAt = (share) => {
    let front = document.elementFromPoint(x + width / 2, y + height * share);
    if (!front) return false;
    // A notice goes by itself.
    if (front.closest('.mantine-Notification-root')) return true;
    for (; !front.contains(focused); front = front.parentElement)
      if (['sticky', 'fixed'].includes(getComputedStyle(front).position)) return false;
    return true;
  };
  return [0.5, 0.1, 0.9].some(isSeenAt) ? 'none' : named('it is out of sight');
}

/** Works a page as someone without a pointer does, and checks the focus after every key. */
export function keysOf(page) {
  const expectFocusInSight = () =>
    expect
      .poll(() => page.evaluate(faultOfFocus), { message: 'fault of the focus', intervals: [50] })
      .toBe('none');

  async function press(key) {
    await page.keyboard.press(key);
    await expectFocusInSight();
  }

  async function tabTo(target) {
    await expect(target).toBeEnabled();
    const keyTowards = (element) => {
      if (element === document.activeElement) return null;
      const place = document.activeElement.compareDocumentPosition(element);
      return place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    };
    for (let presses = 0; presses < 120; presses++) {
      const key = await target.evaluate(keyTowards);
      if (!key) return;
      await press(key);
    }
    throw new Error(`Tab does not reach ${target}.`);
  }

  return {
    press,
    tabTo,
    expectFocusInSight,

    async use(target, key = 'Enter') {
      await tabTo(target);
      await press(key);
    },

    async type(target, text) {
      await tabTo(target);
      await page.keyboard.type(text);
    },

    /** A new page has its own title, and a screen reader starts at its heading. */
    async expectArrival(name) {
      await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
      await expect(page).toHaveTitle(`${name} · Fernhill Energy`);
    },

    /** It stands where a screen reader reads it out unasked. */
    expectAnnounced: (text) =>
      expect(
        page
          .locator('[role=alert], [role=status], output, [aria-live]')
          .filter({ hasText: text })
          .first(),
      ).toBeAttached(),
  };
}
