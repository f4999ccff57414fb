import { useEffect, useRef, useState } from 'react';

/** Lets an element cover the window and, where the browser allows it, the screen. iPhones allow only the first. */
export function useFilling(atFirst: 'none' | 'window' | 'screen') {
  const element = useRef<HTMLElement>(null);
  const [filled, fill] = useState(atFirst);
  const [isFilling, takesScreen] = [filled !== 'none', filled === 'screen'];

  useEffect(() => {
    const filling = element.current;
    if (!isFilling || !filling) return undefined;

    // What is covered must be out of the keyboard's reach too. Dialogs are outside the root, and stay within it.
    const covered: HTMLElement[] = [];
    for (
      let node = filling;
      node.parentElement && node.parentElement !== document.body;
      node = node.parentElement
    ) {
      for (const other of node.parentElement.children)
        if (other !== node && other instanceof HTMLElement && !other.inert) covered.push(other);
    }
    for (const other of covered) other.inert = true;

    // The whole document, so that the idle warning and other dialogs can still be seen.
    if (takesScreen && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
    const follow = () => takesScreen && !document.fullscreenElement && fill('none');
    document.addEventListener('fullscreenchange', follow);

    return () => {
      for (const other of covered) other.inert = false;
      document.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    };
  }, [isFilling, takesScreen]);

  return { element, isFilling, toggle: () => fill(isFilling ? 'none' : 'screen') };
}
