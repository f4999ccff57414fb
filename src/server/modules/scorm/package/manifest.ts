import type { Finding, ScormCourse, ScormItem } from '#contract/scorm-course.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { asPercent, type ScormVersion } from '#rules/scorm/results.ts';
import { withBases, withParameters } from './addresses.ts';
import {
  all,
  attribute,
  flag,
  one,
  readElements,
  textOf,
  toNumber,
  type Element,
} from './elements.ts';
import { finding } from './findings.ts';
import {
  activitySettings,
  completionThresholdOf,
  objectiveIdsIn,
  passingScoreIn,
  sequencingOf,
} from './sequencing.ts';

export interface Manifest {
  course: ScormCourse;
  /** The addresses of the files that its resources say they use. */
  listedFiles: string[];
  findings: Finding[];
}

function versionOf(manifest: Element): Pick<ScormCourse, 'version' | 'edition'> {
  const stated = textOf(manifest, 'metadata', 'schemaversion');
  const namespaces = [...manifest.attributes.values()].join(' ');
  if (/2004|1\.3/.test(stated) && !namespaces.includes('imscc')) {
    const edition = stated.includes('1.3') ? 2 : toNumber(/(\d)(nd|rd|th)/.exec(stated)?.[1]);
    return { version: '2004', edition: edition ?? null };
  }
  if (namespaces.includes('imscc'))
    throw new Problem('scormOtherStandard', { standard: 'Common Cartridge' });
  const is2004 = stated !== '1.2' && /adlcp_v1p3|imsss/.test(namespaces);
  return { version: is2004 ? '2004' : '1.2', edition: null };
}

function resourcesOf(manifest: Element) {
  return all(manifest, 'resources').flatMap((group) =>
    all(group, 'resource').map((resource) => {
      const bases = [manifest, group, resource].map((each) => attribute(each, 'base'));
      const addressOf = (element: Element) => {
        const href = attribute(element, 'href');
        return href && withBases(bases, href);
      };
      return {
        id: attribute(resource, 'identifier'),
        address: addressOf(resource),
        // A course that forgets to say is far more often one that reports.
        isSco: attribute(resource, 'scormType')?.toLowerCase() !== 'asset',
        files: all(resource, 'file').flatMap((file) => addressOf(file) ?? []),
      };
    }),
  );
}

const titleOf = (element: Element | undefined) => textOf(element, 'title').replaceAll(/\s+/g, ' ');

const percentOf = (share: number | undefined) => (share === undefined ? null : asPercent(share));

/** What an item asks of the run time, which each version writes in its own way. */
function demandsOf(version: ScormVersion, item: Element, sequencing: Element | undefined) {
  const common = {
    objectives: objectiveIdsIn(sequencing),
    launchData: textOf(item, 'datafromlms'),
    timeLimitAction: textOf(item, 'timelimitaction'),
  };
  if (version === '2004') {
    return {
      ...common,
      passMark: percentOf(passingScoreIn(sequencing)),
      completionThreshold: percentOf(completionThresholdOf(item)),
      timeAllowed:
        attribute(one(sequencing, 'limitconditions'), 'attemptAbsoluteDurationLimit') ?? '',
      prerequisites: '',
    };
  }
  const mastery = toNumber(textOf(item, 'masteryscore').replace(/%$/, '').replace(',', '.'));
  return {
    ...common,
    // Tools write 0 for a course with no quiz, which would otherwise pass at its first score.
    passMark: mastery ? asPercent(mastery / 100) : null,
    completionThreshold: null,
    timeAllowed: textOf(item, 'maxtimeallowed'),
    prerequisites: textOf(item, 'prerequisites').slice(0, 1000),
  };
}

/** Reads `imsmanifest.xml`, of any version. */
export async function readManifest(bytes: Buffer): Promise<Manifest> {
  const manifest = await readElements(bytes);
  if (manifest.name !== 'manifest')
    throw new Problem('scormManifestUnreadable', { cause: 'it does not begin with <manifest>.' });

  const { version, edition } = versionOf(manifest);
  const resources = resourcesOf(manifest);
  const resourceById = new Map(resources.toReversed().map((each) => [each.id, each]));
  const collection = new Map(
    all(manifest, 'sequencingcollection', 'sequencing').map((each) => [
      attribute(each, 'ID') ?? ' ',
      each,
    ]),
  );
  const items: ScormItem[] = [];
  const findings: Finding[] = [];
  const ids = new Set<string>();
  let hasRules = false;

  function freeId(wanted = 'item') {
    let id = wanted;
    while (ids.has(id)) id = `${id}-${ids.size}`;
    ids.add(id);
    return id;
  }

  /** Lists an item and those inside it, and returns its activity, unless there is nothing in it to play. */
  function visit(element: Element, depth: number): object[] {
    if (items.length >= limits.scormItems)
      throw new Problem('scormTooManyItems', { limit: limits.scormItems });
    const id = freeId(attribute(element, 'identifier'));
    const title = titleOf(element) || id;
    const reference = attribute(element, 'identifierref');
    const resource = reference ? resourceById.get(reference) : undefined;
    if (reference && !resource) findings.push(finding('resourceMissing', { title, id: reference }));
    const sequencing = sequencingOf(element, collection);
    hasRules ||= sequencing !== undefined;

    const isVisible = flag(element, 'isvisible', true);
    const parameters = attribute(element, 'parameters');
    const launch = resource?.address ? withParameters(resource.address, parameters) : null;
    const isSco = launch !== null && resource?.isSco === true;
    items.push({
      id,
      title,
      depth,
      isVisible,
      launch,
      isSco,
      ...demandsOf(version, element, sequencing),
    });

    const children = all(element, 'item').flatMap((child) =>
      visit(child, depth + Number(isVisible)),
    );
    const activity = { id, title, ...activitySettings(element, sequencing) };
    if (children.length === 0) return launch ? [activity] : [];
    // Sequencing delivers only leaves, so an item that has both content and children comes first among them.
    const own = launch ? [{ id, title }] : [];
    return [{ ...activity, id: launch ? freeId(id) : id, children: [...own, ...children] }];
  }

  const organizations = all(manifest, 'organizations', 'organization');
  const preferred = attribute(one(manifest, 'organizations'), 'default');
  const organization =
    organizations.find((each) => attribute(each, 'identifier') === preferred) ?? organizations[0];
  const children = all(organization, 'item').flatMap((item) => visit(item, 0));
  const launchable = items.filter(({ launch }) => launch !== null);
  if (launchable.length === 0)
    findings.push(finding(organization ? 'nothingToLaunch' : 'noOrganization'));

  const title = titleOf(organization) || launchable[0]?.title || null;
  const rootRules = organization && sequencingOf(organization, collection);
  const isSequenced = version === '2004' && launchable.length > 1 && (hasRules || rootRules);
  const sequencing =
    organization && isSequenced
      ? JSON.stringify({
          id: freeId(attribute(organization, 'identifier')),
          title: title ?? '',
          ...activitySettings(organization, rootRules),
          children,
        })
      : null;
  return {
    course: { version, edition, title, items, sequencing },
    listedFiles: resources.flatMap(({ files }) => files),
    findings,
  };
}
