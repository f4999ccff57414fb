import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Runs in the page. */
async function findViolations(within) {
  const { violations } = await window.axe.run(within ?? document, {
    // The one rule that is new in WCAG 2.2 is off by default.
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations'],
    iframes: false,
    elementRef: true,
  });

  const layerOf = (element) =>
    !element ||
    element.matches('[role=dialog], [role=menu], [role=listbox]') ||
    ['fixed', 'sticky'].includes(getComputedStyle(element).position)
      ? element
      : layerOf(element.parentElement);
  // axe takes a target for too small while a notice, a menu or a bar happens to lie over it. WCAG does not.
  function isOnlyCovered({ element, any }) {
    const { width, height } = element.getBoundingClientRect();
    // Spacing matters only for a target that is small in itself.
    const checks = any.filter(({ id }) => id === 'target-size' || Math.min(width, height) < 24);
    const others = checks.flatMap(({ relatedNodes }) => relatedNodes);
    return others.length > 0 && others.every((one) => layerOf(one.element) !== layerOf(element));
  }

  return violations.flatMap(({ id, nodes }) => {
    const node = nodes.find((one) => id !== 'target-size' || !isOnlyCovered(one));
    return node ? `${id}: ${node.html} ${node.failureSummary}` : [];
  });
}

/** Runs axe on the page, or on the part of it that the selector `within` finds. */
export async function expectAccessible(page, { check = expect, name = page.url(), within } = {}) {
  // Once for each document: reading its source takes as long as a check does.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  check(await page.evaluate(findViolations, within), name).toEqual([]);
}
