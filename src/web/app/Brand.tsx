import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { useSession } from '#web/lib/session.ts';
import logoUrl from '#web/ui/logo.svg';
import { uploadedFontFamily } from '#web/ui/theme.ts';

/** The organisation's favicon, font and style sheet. */
export function Brand() {
  const { organisation } = useSession();
  const { pathname, search } = useLocation();
  const { faviconUrl, fontUrl, customCssUrl, isWhiteLabel } = organisation?.branding ?? {};
  const icon = faviconUrl ?? (isWhiteLabel ? 'data:,' : logoUrl);
  useEffect(() => document.querySelector('link[rel=icon]')?.setAttribute('href', icon), [icon]);

  // A style sheet that hides everything must not hide the way to mend it.
  const isRepairPage =
    /^\/admin(\/|$)/.test(pathname) || new URLSearchParams(search).has('emergency');
  return (
    <>
      {organisation && <link rel="manifest" href="/branding/manifest.webmanifest" />}
      {organisation && <link rel="apple-touch-icon" href="/branding/icon-192.png" />}
      {fontUrl && (
        <style>{`@font-face { font-family: ${uploadedFontFamily}; src: url("${fontUrl}"); font-display: swap; }`}</style>
      )}
      {customCssUrl && !isRepairPage && <link rel="stylesheet" href={customCssUrl} />}
    </>
  );
}
