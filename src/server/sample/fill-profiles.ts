import { picture } from '#contract/media.ts';
import { storeFile } from '#modules/files/api.ts';
import { tallyPoints } from '#modules/leaderboard/api.ts';
import { storeExperience } from '#modules/passports/api.ts';
import { chooseSection, setProfilePictures } from '#modules/profiles/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { defaultImageUrl } from '#rules/media.ts';
import { dayIn, daysAgo, type Sample } from './sample.ts';

const hairs = {
  curls: '<circle cx="32" cy="24" r="17"/>',
  short: '<rect x="19.5" y="12" width="25" height="20" rx="10"/>',
  long: '<path d="M17 50V27a15 15 0 0 1 30 0v23Z"/>',
};

/** The colours are of the ground, the hair, the skin and the clothes. */
const portraits = {
  learner: { hair: hairs.curls, colours: ['#ffd9a8', '#241a17', '#8d5a3b', '#1f7a68'] },
  manager: { hair: hairs.short, colours: ['#c9e2f7', '#33261f', '#c99468', '#2b4a7a'] },
  leader: { hair: hairs.long, colours: ['#d5ead0', '#d6b25e', '#f3cfb3', '#8a3b52'] },
  recruiter: { hair: hairs.long, colours: ['#f5d3dc', '#1d1719', '#b27b52', '#d08a24'] },
  admin: { hair: hairs.short, colours: ['#ddd8f3', '#7a5a3c', '#efc7a8', '#44525c'] },
};

function draw({ hair, colours: [ground, locks, skin, clothes] }: (typeof portraits)['learner']) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="0 0 64 64">
    <rect width="64" height="64" fill="${ground}"/><g fill="${locks}">${hair}</g>
    <ellipse cx="32" cy="65" rx="23" ry="19" fill="${clothes}"/>
    <g fill="${skin}"><rect x="27" y="36" width="10" height="15" rx="5"/><ellipse cx="32" cy="29" rx="11" ry="13"/></g>
    <path d="M20 26q1-12 12-12t12 12q-9-2-14-7q-3 5-10 7Z" fill="${locks}"/>
    <g fill="#2a1c17"><circle cx="27.5" cy="29" r="1.1"/><circle cx="36.5" cy="29" r="1.1"/></g>
    <path d="M28 35q4 3.5 8 0" fill="none" stroke="#5a2a22" stroke-linecap="round"/>
  </svg>`;
}

const formerJobs = {
  manager: {
    title: 'Senior Analyst',
    employer: 'Harbour Water',
    description: 'Forecast demand for 400,000 homes, and trained the analysts who took it over.',
  },
  leader: {
    title: 'Technical Trainer',
    employer: 'Nordlys Varme',
    description: 'Taught installers to size and commission heat pumps.',
  },
};

/** The personas have drawn portraits, and some show their passports. It comes last, to count the points of all that happened. */
export async function fillProfiles(now: Context, { people }: Sample): Promise<void> {
  const { default: sharp } = await import('sharp');
  for (const { id, persona, daysEmployed } of people) {
    if (!persona) continue;
    const ctx = asPerson(daysAgo(now, 60), id);
    const drawing = Buffer.from(draw(portraits[persona]));
    const content = await sharp(drawing).png().toBuffer();
    const file = await storeFile(ctx, { name: 'Portrait.png', content });
    const url = defaultImageUrl(Object.keys(portraits).indexOf(persona) + 1);
    await setProfilePictures(ctx, {
      pictureFileId: file.id,
      cover: picture.parse({ source: 'library', url }),
    });

    if (persona === 'learner') await chooseSection(ctx, 'certifications', true);
    if (persona !== 'manager' && persona !== 'leader') continue;
    await storeExperience(ctx, {
      ...formerJobs[persona],
      startedOn: dayIn(now, -daysEmployed - 1500),
      endedOn: dayIn(now, -daysEmployed - 20),
    });
    for (const key of ['experiences', 'certifications', 'badges'] as const)
      await chooseSection(ctx, key, true);
  }
  await tallyPoints.run(now, undefined);
}
