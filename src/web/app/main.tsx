import '#web/lib/zod-setup.ts';
import '@fontsource-variable/open-sans';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '#web/ui/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startTranslation } from '#web/lib/i18n.ts';
import { App } from './App.tsx';

async function start() {
  await startTranslation();
  const root = document.querySelector('#root');
  if (root)
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
}

void start();
