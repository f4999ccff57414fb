// A browser drops the focus when its element is removed or disabled. A screen reader then starts again from the top,
// and Tab can leave an open dialog.

/** Dialogs, menus and pages that know a better place for the focus go first. */
const graceMs = 60;

/** The control that someone reached without a pointer. */
let held: HTMLElement | undefined;
/** Where it was, once it has been removed. */
let gap: { parent: Node; after: Node | null } | undefined;
let timer: number | undefined;

const isUsable = (element: Element) => element.isConnected && !element.matches(':disabled');

/** Returns whether it took the focus. What is no control can hold it only until it moves on. */
function offerFocus(node: Node | null | undefined): boolean {
  if (!(node instanceof HTMLElement) || !node.closest('main, [role=dialog]')) return false;
  if (node.closest('[aria-hidden=true]')) return false;
  const isLent = node.tabIndex < 0 && !node.hasAttribute('tabindex');
  if (isLent) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  const hasTaken = document.activeElement === node;
  const takeBack = () => node.removeAttribute('tabindex');
  if (isLent && hasTaken) node.addEventListener('blur', takeBack, { once: true });
  else if (isLent) takeBack();
  return hasTaken;
}

function neighboursOf(lost: HTMLElement) {
  if (lost.isConnected || !gap) return [lost.parentElement];
  const { parent, after } = gap;
  return after?.isConnected ? [after.nextSibling, after, parent] : [parent.firstChild, parent];
}

function recover() {
  timer = undefined;
  const lost = held;
  if (!lost || ![lost, document.body].some((one) => one === document.activeElement)) return;
  if (isUsable(lost)) return lost.focus({ preventScroll: true });
  // A button is disabled while it works, and gets the focus back afterwards.
  if (lost.isConnected && lost.hasAttribute('data-loading')) return;

  held = undefined;
  const frame = [...document.querySelectorAll('main, [aria-modal=true]')].at(-1);
  [...neighboursOf(lost), frame].some(offerFocus);
}

function notice(records: MutationRecord[]) {
  if (!held || (held === document.activeElement && isUsable(held))) return;
  for (const { removedNodes, target, previousSibling } of records) {
    const traced = gap?.parent ?? held;
    if ([...removedNodes].some((node) => node.contains(traced)))
      gap = { parent: target, after: previousSibling };
  }
  timer ??= window.setTimeout(recover, graceMs);
}

/** Moves a dropped focus to whatever now stands in its place. */
export function keepFocus(): void {
  document.addEventListener('focusin', ({ target }) => {
    held = target instanceof HTMLElement && target.matches(':focus-visible') ? target : undefined;
    gap = undefined;
  });
  document.addEventListener('focusout', () =>
    // Chromium says this just before it removes an element too.
    queueMicrotask(() => {
      if (held && held !== document.activeElement && isUsable(held)) held = undefined;
    }),
  );
  new MutationObserver(notice).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'data-loading'],
  });
}
