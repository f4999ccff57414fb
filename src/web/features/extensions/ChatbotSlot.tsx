import { lazy, Suspense, useEffect, useState } from 'react';
import { useSession } from '#web/lib/session.ts';

const Chatbot = lazy(() => import('./Chatbot.tsx'));

export function ChatbotSlot() {
  const url = useSession().extensions?.chatbotUrl;
  // The page's security policy lets in only the address that there was when it was loaded.
  const [allowedUrl] = useState(url);
  useEffect(() => {
    if (url === '')
      // oxlint-disable-next-line no-console
      console.warn('The chatbot is on but not configured. Give its address in the settings.');
  }, [url]);

  if (!url || url !== allowedUrl) return null;
  return (
    <Suspense>
      <Chatbot url={url} />
    </Suspense>
  );
}
