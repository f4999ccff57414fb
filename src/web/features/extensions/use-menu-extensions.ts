import { paths } from '#rules/paths.ts';
import { useSession } from '#web/lib/session.ts';

let atPageLoad: Map<number, number> | undefined;

/** A page keeps the security policy that it was loaded with, which may not allow a remote that has changed since. */
function isNewToPage(items: { id: number; version: number }[]) {
  const versions = (atPageLoad ??= new Map(items.map(({ id, version }) => [id, version])));
  return ({ id, version }: (typeof items)[number]) => versions.get(id) !== version;
}

export function useMenuExtensions() {
  const items = useSession().extensions?.items ?? [];
  const isNew = isNewToPage(items);
  return items
    .filter(({ isInMenu }) => isInMenu)
    .map((one) => ({ to: paths.extension(one), label: one.title, needsPageLoad: isNew(one) }));
}
