/** Who gets an extension. `managers` are those who may register one, so that it can be tried first. */
export const extensionAudiences = ['managers', 'everyone', 'nobody'] as const;

export const extensionLimits = { extensions: 30, settingsLength: 10_000, loadSeconds: 20 } as const;

export const defaultTenant = 'default';

/** The example that is built and served with the application. */
export const exampleExtension = {
  title: 'Study planner',
  name: 'study-planner',
  tenant: defaultTenant,
  manifestUrl: '/i/study-planner/manifest.json',
  pageModule: './Page',
  widgetModule: './Widget',
  isInMenu: true,
  settings: { minutesPerDay: 15 },
};

/** Whether a page may load code from here: over HTTPS, or from the reader's own machine while it is being written. */
export function isSecureAddress(address: string): boolean {
  const url = /^https?:\/\//i.test(address) ? URL.parse(address) : null;
  // A policy can name neither an IPv6 address nor a host with other signs in it.
  if (!url || url.username || url.password || !/^[a-z\d.-]+$/.test(url.hostname)) return false;
  return url.protocol === 'https:' || ['localhost', '127.0.0.1'].includes(url.hostname);
}
