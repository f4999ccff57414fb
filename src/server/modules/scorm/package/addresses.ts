export const isOutside = (address: string) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

/** An `href` with each `xml:base` above it applied, outermost first. */
export function withBases(bases: (string | undefined)[], href: string): string {
  return [...bases.flatMap((base) => (base ? [base.replace(/[/\\]?$/, '/')] : [])), href]
    .map((part) => part.replace(/^[^?#]*/, (path) => path.replaceAll('\\', '/')))
    .reduce((base, part) => (isOutside(part) ? part : base + part))
    .replace(/^(\.\/|\/(?!\/))+/, '');
}

export function withParameters(address: string, parameters = ''): string {
  const added = parameters.replace(/^[?&]+/, '');
  if (added === '') return address;
  if (added.startsWith('#')) return address.includes('#') ? address : address + added;
  const [, start = '', fragment = ''] = /^([^#]*)(.*)$/s.exec(address) ?? [];
  return `${start}${start.includes('?') ? '&' : '?'}${added}${added.includes('#') ? '' : fragment}`;
}

/** Packages are made on systems that ignore case and write accents in either form, and work there. */
export const fold = (path: string) => path.normalize('NFC').toLowerCase();

/** The paths that a relative address may mean: manifests write `a b.html` as often as `a%20b.html`. None leaves the course. */
export function pathsMeantBy(address: string): string[] {
  const segments: string[] = [];
  for (const segment of address.replace(/[?#].*/s, '').split('/')) {
    if (segment === '..' && segments.pop() === undefined) return [];
    if (!['', '.', '..'].includes(segment)) segments.push(segment);
  }
  const path = segments.join('/');
  try {
    return [...new Set([decodeURIComponent(path), path])];
  } catch {
    return [path];
  }
}
