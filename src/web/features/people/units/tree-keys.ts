import type { KeyboardEvent } from 'react';

/** Where a key moves the focus from an item of a tree. `inward` and `outward` are the arrows that point that way. */
function targetOf(item: HTMLElement, key: string): HTMLElement | undefined {
  const items = [
    ...(item.closest('[role=tree]')?.querySelectorAll<HTMLElement>('[role=treeitem]') ?? []),
  ];
  const index = items.indexOf(item);
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowDown: items[index + 1],
    ArrowUp: items[index - 1],
    Home: items[0],
    End: items.at(-1),
    inward: item.ariaExpanded ? items[index + 1] : undefined,
    outward: items
      .slice(0, index)
      .findLast(({ ariaLevel }) => Number(ariaLevel) < Number(item.ariaLevel)),
  };
  if (key in moves) return moves[key] ?? item;
  if (key.length > 1) return undefined;
  return [...items.slice(index + 1), ...items.slice(0, index)].find(({ textContent }) =>
    textContent.toLowerCase().startsWith(key.toLowerCase()),
  );
}

/** The keys of the ARIA tree pattern, for one item. */
export function handleTreeKey(
  event: KeyboardEvent<HTMLElement>,
  { onToggle, onChoose }: { onToggle?: () => void; onChoose: () => void },
): void {
  const item = event.currentTarget;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const [inward, outward] = item.matches(':dir(rtl)')
    ? ['ArrowLeft', 'ArrowRight']
    : ['ArrowRight', 'ArrowLeft'];
  const key = event.key === inward ? 'inward' : event.key === outward ? 'outward' : event.key;

  if (key === 'Enter' || key === ' ') onChoose();
  else if (item.ariaExpanded && key === (item.ariaExpanded === 'true' ? 'outward' : 'inward'))
    onToggle?.();
  else {
    const target = targetOf(item, key);
    if (!target) return;
    target.focus();
  }
  event.preventDefault();
}
