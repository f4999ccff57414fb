export interface DriveLink {
  drive: string;
  /** Where the file's bytes are. A link to a folder has none. */
  download: string | undefined;
}

const isAt = ({ hostname }: URL, domain: string) =>
  hostname === domain || hostname.endsWith(`.${domain}`);

function withQuery(address: string | URL, values: Record<string, string | null>): string {
  const url = new URL(address);
  url.hash = '';
  for (const [name, value] of Object.entries(values)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url.href;
}

/** Google's own documents have no bytes, so they are exported: as PDF where that is how they are read. */
const googleExports: Record<string, string> = {
  document: 'export?format=pdf',
  presentation: 'export/pdf',
  spreadsheets: 'export?format=xlsx',
  drawings: 'export/png',
};

function googleDownload({ pathname, searchParams }: URL): string | undefined {
  const [, product = '', idInPath] = /\/(\w+)\/(?:u\/\d+\/)?d\/([\w-]+)/.exec(pathname) ?? [];
  const id = idInPath ?? (pathname.includes('folder') ? null : searchParams.get('id'));
  if (!id) return undefined;
  const resourcekey = searchParams.get('resourcekey');
  if (Object.hasOwn(googleExports, product))
    return withQuery(`https://docs.google.com/${product}/d/${id}/${googleExports[product]}`, {
      resourcekey,
    });
  // Without `confirm`, a large file is answered with a page that asks whether to go on.
  return withQuery('https://drive.usercontent.google.com/download', {
    id,
    export: 'download',
    confirm: 't',
    resourcekey,
  });
}

/** Recognises the link that a cloud drive gives for sharing, which leads to a page that shows the file. */
export function readDriveLink(address: string): DriveLink | undefined {
  const url = URL.parse(address);
  if (url?.protocol !== 'https:') return undefined;
  const { hostname, pathname, origin } = url;

  if (hostname === 'drive.google.com' || hostname === 'docs.google.com')
    return { drive: 'Google Drive', download: googleDownload(url) };

  if (isAt(url, 'dropbox.com')) {
    const isFolder = /^\/(sh|scl\/fo)\/[^/]+\/[^/]+\/?$/.test(pathname);
    return {
      drive: 'Dropbox',
      download: isFolder ? undefined : withQuery(url, { dl: '1', raw: null }),
    };
  }

  const isOneDrive = hostname === '1drv.ms' || hostname === 'onedrive.live.com';
  if (isOneDrive || isAt(url, 'sharepoint.com'))
    return {
      drive: isOneDrive ? 'OneDrive' : 'SharePoint',
      download: /^\/(:f:|f)\//.test(pathname) ? undefined : withQuery(url, { download: '1' }),
    };

  const [, boxName] = /^\/s\/(\w+)\/?$/.exec(pathname) ?? [];
  return isAt(url, 'box.com') && boxName
    ? { drive: 'Box', download: `${origin}/shared/static/${boxName}` }
    : undefined;
}
