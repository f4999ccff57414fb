import '#web/lib/zod-setup.ts';
// A font's files are fetched only when a page uses it.
import '@fontsource-variable/atkinson-hyperlegible-next';
import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import '@fontsource-variable/noto-sans-devanagari';
import '@fontsource-variable/noto-sans-thai';
import '@fontsource-variable/open-sans';
import '@fontsource-variable/source-serif-4';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '#web/ui/accessibility.css';
import '#web/ui/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { keepFocus } from './keep-focus.ts';

const root = document.querySelector('#root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );

keepFocus();

/** The service worker waits until the first page has had the network to itself. */
const workerDelayMs = 4000;

if (import.meta.env.PROD && 'serviceWorker' in navigator)
  setTimeout(() => {
    // A private window or a policy may refuse it, and everything else works without it.
    import('./installed/start-worker.tsx').then(({ startWorker }) => startWorker()).catch(() => {});
  }, workerDelayMs);
