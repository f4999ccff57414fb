import i18next, { t } from 'i18next';
import { shadesOf } from '#rules/shades.ts';
import { offlinePage } from '#web/lib/offline-store.ts';

const styleFor = (colour: string) => `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: light-dark(#f7f9f9, #15191c); }
  main { max-width: 26rem; padding: 24px; text-align: center; }
  h1 { margin: 8px 0; font-size: 1.6rem; }
  p { margin: 0 0 24px; color: light-dark(#59676b, #a3afb2); }
  a { display: inline-block; padding: 8px 20px; border-radius: 8px; font-weight: 600; text-decoration: none; color: #fff; background: ${shadesOf(colour)[7]}; }
`;

/** Written here and not in the worker, so that it has the reader's language and the organisation's look. It names nobody. */
export async function storeOfflinePage(organisation: string, colour: string): Promise<void> {
  const title = t('installed.offline');
  const page = document.implementation.createHTMLDocument(
    t('shell.documentTitle', { page: title, organisation }),
  );
  const add = <Tag extends keyof HTMLElementTagNameMap>(
    parent: Element,
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ) => Object.assign(parent.appendChild(page.createElement(tag)), properties);

  Object.assign(page.documentElement, { lang: i18next.language, dir: i18next.dir() });
  add(page.head, 'meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' });
  add(page.head, 'link', { rel: 'icon', href: 'data:,' });
  add(page.head, 'style', { textContent: styleFor(colour) });
  const main = add(page.body, 'main');
  add(main, 'strong', { textContent: organisation });
  add(main, 'h1', { textContent: title });
  add(main, 'p', { textContent: t('common.offline') });
  // An empty address is that of the page which was asked for.
  add(main, 'a', { href: '', textContent: t('common.tryAgain') });

  const cache = await caches.open(offlinePage.cacheName);
  await cache.put(
    offlinePage.path,
    new Response(`<!doctype html>${page.documentElement.outerHTML}`),
  );
}
