import { open } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Finding, ScormCourse, ScormReport } from '#contract/scorm-course.ts';
import { Problem } from '#platform/problem.ts';
import { openZip, startsLikeZip, type ByteSource } from '#platform/zip.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { findingLevels } from '#rules/scorm/findings.ts';
import type { BundledFile } from '../tables.ts';
import { fold, isOutside, pathsMeantBy } from './addresses.ts';
import { bundleOf } from './bundle.ts';
import { findCourse } from './find-course.ts';
import { finding, listed } from './findings.ts';
import { readManifest, type Manifest } from './manifest.ts';

const namedAtMost = 200;

const launchesOf = ({ items }: ScormCourse) =>
  items.flatMap(({ title, launch, passMark }) => (launch ? [{ title, launch, passMark }] : []));

async function manifestIn(source: ByteSource): Promise<Manifest> {
  if (source.size > limits.xmlBytes)
    throw new Problem('scormManifestTooLarge', { limit: inMegabytes(limits.xmlBytes) });
  return readManifest(await buffer(source.read()));
}

/** Without `paths` there is only a manifest, and nothing can be said of its files. */
function inspect({ course, listedFiles, findings }: Manifest, paths?: string[]) {
  const present = paths && new Set(paths.map((path) => fold(path)));
  const isMissing = (address: string) =>
    present !== undefined && !pathsMeantBy(address).some((path) => present.has(fold(path)));
  const found = [...findings];
  const hosts: string[] = [];

  for (const { title, launch: path } of launchesOf(course)) {
    const url = isOutside(path) ? URL.parse(path, 'https://course') : undefined;
    if (url && /^https?:$/.test(url.protocol)) {
      hosts.push(url.host);
      found.push(finding('launchOutside', { title, host: url.host }));
    } else if (url !== undefined || pathsMeantBy(path).length === 0)
      found.push(finding('launchInvalid', { title, path }));
    else if (isMissing(path))
      found.push(finding('launchMissing', { title, path: pathsMeantBy(path)[0] ?? path }));
  }

  const missing = [...new Set(listedFiles)].filter((file) => !isOutside(file) && isMissing(file));
  if (missing.length > 0)
    found.push(finding('filesMissing', { total: missing.length, paths: listed(missing) }));
  const flash = (paths ?? listedFiles).filter((path) => /\.swf$/i.test(path));
  if (flash.length > 0) found.push(finding('needsFlash', { paths: listed(flash) }));
  if (course.sequencing) found.push(finding('sequenced'));
  if (launchesOf(course).length > 0 && !course.items.some(({ isSco }) => isSco))
    found.push(finding('reportsNothing'));
  return { course, findings: found, missing, hosts };
}

function reportOn({ course, findings, missing, hosts }: ReturnType<typeof inspect>): ScormReport {
  const items = launchesOf(course);
  const passMarks = items.flatMap(({ passMark }) => passMark ?? []);
  const outsideHosts = [...new Set(hosts)].toSorted().slice(0, namedAtMost);
  const outside =
    hosts.length > 0 ? [finding('outsideHosts', { hosts: listed(outsideHosts) })] : [];
  const rank = ({ level }: Finding) => findingLevels.indexOf(level);
  return {
    version: course.version,
    edition: course.edition,
    title: course.title,
    items,
    passMark: passMarks.length > 0 ? Math.max(...passMarks) : null,
    missingFiles: missing.slice(0, namedAtMost),
    outsideHosts,
    findings: [...findings, ...outside].toSorted((a, b) => rank(a) - rank(b)).slice(0, namedAtMost),
  };
}

/** Why a package cannot be imported, if it cannot. */
export function refusalIn(findings: readonly Finding[]): Problem | undefined {
  const error = findings.find(({ level }) => level === 'error');
  return error && new Problem('scormUnplayable', { cause: error.message });
}

interface Unpacking {
  /** Reads the bundle to its end. */
  keep(content: AsyncIterable<Buffer>): Promise<unknown>;
  onProgress?(percent: number): Promise<void>;
}

/** Checks a zip, and unpacks it unless its report has an error. */
export async function unpackZip(
  file: string | Buffer,
  unpacking: Unpacking,
): Promise<{ course: ScormCourse; report: ScormReport; files: BundledFile[] }> {
  const zip = await openZip(file);
  try {
    const { manifest, folder, files } = findCourse(zip.entries);
    const facts = inspect(await manifestIn(manifest), [...files.keys()]);
    if (folder) facts.findings.push(finding('inFolder', { folder }));
    const bundle = bundleOf(files, async (percent) => unpacking.onProgress?.(percent));
    if (!refusalIn(facts.findings)) await unpacking.keep(bundle.content);
    const report = reportOn({ ...facts, hosts: [...facts.hosts, ...bundle.hosts] });
    return { course: facts.course, report, files: bundle.files };
  } finally {
    zip.close();
  }
}

async function discard(content: AsyncIterable<Buffer>) {
  for await (const _ of content);
}

/** The report that importing this zip would give, or what can be said of a bare manifest. */
export async function checkPackage(path: string): Promise<ScormReport> {
  await using file = await open(path);
  const { size } = await file.stat();
  if (size === 0) throw new Problem('fileEmpty');
  const { buffer: head } = await file.read({ buffer: Buffer.alloc(64), position: 0 });
  if (startsLikeZip(head)) return (await unpackZip(path, { keep: discard })).report;
  if (!/^[^\w<]*</.test(head.toString('latin1'))) throw new Problem('scormNotZip');
  const read = () => file.createReadStream({ start: 0, autoClose: false });
  return reportOn(inspect(await manifestIn({ size, read })));
}
