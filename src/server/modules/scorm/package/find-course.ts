import { Problem } from '#platform/problem.ts';
import type { ByteSource } from '#platform/zip.ts';

/** What macOS and Windows add to a zip by themselves. */
const isLitter = (path: string) =>
  /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$)/.test(path);

const otherStandards: [pattern: RegExp, name: string][] = [
  [/(^|\/)cmi5\.xml$/i, 'cmi5'],
  [/(^|\/)tincan\.xml$/i, 'xAPI (Tin Can)'],
  [/\.crs$/i, 'AICC'],
];

function whyNoCourse(paths: string[]): Problem {
  const [, standard] =
    otherStandards.find(([pattern]) => paths.some((path) => pattern.test(path))) ?? [];
  if (standard) return new Problem('scormOtherStandard', { standard });
  const total = paths.filter((path) => /\.zip$/i.test(path)).length;
  return total > 0 ? new Problem('scormSeveralCourses', { total }) : new Problem('scormNoManifest');
}

/** The manifest nearest to the top of a zip, and the files in its folder, by their paths from there. */
export function findCourse(entries: ReadonlyMap<string, ByteSource>) {
  const kept = [...entries].filter(([path]) => !isLitter(path));
  const depthOf = (path: string) => path.split('/').length;
  const manifests = kept
    .filter(([path]) => /(^|\/)imsmanifest\.xml$/i.test(path))
    .toSorted(([a], [b]) => depthOf(a) - depthOf(b));
  const [first] = manifests;
  if (!first) throw whyNoCourse(kept.map(([path]) => path));

  const [manifestPath, manifest] = first;
  const total = manifests.filter(([path]) => depthOf(path) === depthOf(manifestPath)).length;
  if (total > 1) throw new Problem('scormSeveralCourses', { total });

  const folder = manifestPath.slice(0, manifestPath.lastIndexOf('/') + 1);
  const files = kept
    .filter(([path]) => path.startsWith(folder))
    .map(([path, entry]) => [path.slice(folder.length).replace(/^(\.\/)+/, ''), entry] as const)
    // No file system has such a name, and no index could hold it.
    .filter(([path]) => Buffer.byteLength(path) <= 1000 && !path.includes('\0'));
  return { manifest, folder: folder.replace(/^\.\//, ''), files: new Map(files) };
}
