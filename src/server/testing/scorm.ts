import { strToU8, zipSync } from 'fflate';
import { vi } from 'vitest';
import { getScormImport, importScormPackage, launchScorm } from '#contract/scorm.ts';
import { startVisit } from '../../player/visit.ts';

const namespaces = {
  '1.2': 'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
  '2004': `xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3" xmlns:imsss="http://www.imsglobal.org/xsd/imsss"`,
};

/** An item that launches the resource `page`, with whatever else it is to hold. */
export const item = (id, inside = '', attributes = '') =>
  `<item identifier="${id}" identifierref="page" ${attributes}><title>${id}</title>${inside}</item>`;

export const manifest = ({
  version = '1.2',
  items = item('Lesson'),
  resources = '<resources><resource identifier="page" adlcp:scormType="sco" href="a.html"/></resources>',
} = {}) =>
  `<?xml version="1.0"?><manifest ${namespaces[version]}><organizations><organization identifier="o"><title>A course</title>${items}</organization></organizations>${resources}</manifest>`;

export const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [
          path,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    ),
  );

export const courseZip = (options = {}) =>
  zipOf({ 'imsmanifest.xml': manifest(options), 'a.html': '<p>A page' });

/** Uploads a zip, and waits for its import to end either way. */
export async function importZip(author, zip, createsCard = false) {
  const { id: fileId } = await author.uploadFile(zip, 'course.zip');
  const { id } = await author.call(importScormPackage, { fileId, createsCard });
  return vi.waitUntil(
    async () => {
      const result = await author.call(getScormImport, { id });
      return ['ready', 'failed'].includes(result.state) && result;
    },
    { timeout: 60_000, interval: 20 },
  );
}

export async function scormCard(org, zip = courseZip(), part = {}, fields = {}) {
  const { fileId } = await importZip(org.admin, zip);
  return org.card({ cardType: 'scorm', title: 'A course', scorm: { fileId, ...part }, ...fields });
}

/** A request to the content origin. */
export const toContent = (org, address, options = {}) =>
  org.app.content.inject({ url: new URL(address).pathname, ...options });

const tick = () => new Promise((resolve) => setTimeout(resolve));

/** Runs the real player with no browser. The test is the course, and calls `api` itself. */
export async function runPlayer(launch, surroundings = {}) {
  const seen = {
    api: undefined,
    apiName: '',
    url: '',
    view: undefined,
    saving: undefined,
    news: [],
  };
  const visit = await startVisit(launch, {
    stage: { show: (shown) => Object.assign(seen, shown), clear: async () => {}, announce() {} },
    tell: ({ type, ...news }) => Object.assign(seen, news).news.push(type),
    ...surroundings,
  });
  const prefix = launch.course.version === '1.2' ? 'LMS' : '';
  const call = (name, ...args) => seen.api[prefix + name](...args);
  let begun;
  const connect = () => begun === seen.api || call('Initialize', '', (begun = seen.api));

  const player = {
    launch,
    seen,
    visit,
    call,
    title: () => launch.course.items[seen.view.current]?.title,
    get: (element) => connect() && call('GetValue', element),

    /** Sets values and commits them, and waits until that has been saved or has failed to be. */
    async set(values) {
      connect();
      const results = Object.entries(values).map(([element, value]) =>
        call('SetValue', element, value),
      );
      call('Commit', '');
      await player.settle();
      return results;
    },

    async finish(values = {}) {
      await player.set(values);
      call(prefix ? 'Finish' : 'Terminate', '');
      await player.settle();
    },

    async settle() {
      await tick();
      await tick();
      await vi.waitUntil(() => seen.saving?.state !== 'saving', { timeout: 60_000, interval: 5 });
    },
  };
  return player;
}

export const postTo = (org) => async (url, save) => {
  const { body, statusCode } = await toContent(org, url, {
    method: 'POST',
    payload: JSON.stringify(save),
  });
  return new Response(body, { status: statusCode });
};

/** Launches a card, and plays it against the real content origin. */
export async function play(org, learner, { id }, { startsOver = false, ...surroundings } = {}) {
  const launch = await learner.call(launchScorm, { id, startsOver });
  const player = await runPlayer(launch, { post: postTo(org), ...surroundings });
  await player.settle();
  return player;
}
