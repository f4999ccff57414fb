import { saveLibraryFile, storeFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { daysAgo, type Sample } from './sample.ts';

const sky = (top: string, bottom: string) =>
  `<linearGradient id="s" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient><rect width="120" height="60" fill="url(#s)"/>`;
const hills = (far: string, near: string) =>
  `<path d="M0 44Q25 32 55 42T120 38V60H0Z" fill="${far}"/><path d="M0 52Q45 42 80 50T120 48V60H0Z" fill="${near}"/>`;
const turbine = (x: number, y: number, turn: number) =>
  `<g transform="translate(${x} ${y})" fill="#fff"><path d="M-.3 0h.6l.5 26h-1.6Z"/>${[0, 120, 240].map((angle) => `<path transform="rotate(${angle + turn})" d="M0 0Q2-4 0-13Q-.8-4 0 0Z"/>`).join('')}</g>`;
const house = (x: number, wall: string) =>
  `<g transform="translate(${x} 24)"><path d="M2 12h24v17H2Z" fill="${wall}"/><path d="M0 12 4 1h20l4 11Z" fill="#7c4a3a"/><path d="M4 10 6.5 3h15l2.5 7Z" fill="#1d3f73"/><path d="M11.5 3l-1 7M16.5 3l1 7M5 6.5h18" stroke="#9cc3f0" stroke-width=".3"/><path d="M6 16h5v5H6ZM17 18h5v11h-5Z" fill="#35525f"/></g>`;
const bars = [9, 14, 12, 21, 27, 34].map(
  (height, index) =>
    `<rect x="${26 + index * 12}" y="${47 - height}" width="8" height="${height}" rx="1" fill="#5fd3b8" opacity="${0.5 + index / 10}"/>`,
);

/** Drawn on a sheet of 120 by 60. */
const drawings = [
  {
    title: 'Wind farm at dawn',
    alt: 'Three wind turbines on green hills, under an orange sky',
    shapes: `${sky('#6d8fc7', '#ffcf9c')}<circle cx="22" cy="36" r="9" fill="#fff1cf"/>${turbine(52, 21, 10)}${turbine(76, 24, 55)}${turbine(99, 19, 90)}${hills('#4f9170', '#2f6f55')}`,
  },
  {
    title: 'Solar roofs',
    alt: 'A row of three houses with solar panels on their roofs',
    shapes: `${sky('#7cc4f0', '#e3f5ff')}<circle cx="104" cy="13" r="6" fill="#ffd95e"/>${hills('#9ccf8f', '#6db36f')}${house(12, '#f5e6cc')}${house(46, '#f2c9b0')}${house(80, '#dfe8ee')}`,
  },
  {
    title: 'Growth chart',
    alt: 'Six bars that rise from left to right',
    shapes: `${sky('#14323f', '#1f5560')}${bars.join('')}<path d="M22 48h76" stroke="#cfeee7" stroke-width=".4"/>`,
  },
];

const documents = [
  {
    title: 'Site visit checklist',
    name: 'Site visit checklist.txt',
    text: 'Before you leave the depot\n- Confirm the appointment and where to park.\n- Check the date on your voltage tester.\n\nOn site\n- Isolate, lock off and prove dead.\n- Photograph the meter before and after.\n',
  },
  {
    title: 'Training plan template',
    name: 'Training plan.csv',
    text: 'Week,Goal,Learning,Who helps\n1,Meet the team,,\n2,Shadow a colleague,,\n3,Work with a check,,\n',
  },
];

/** The media hub, as its curator has filled it. */
export async function fillMedia(now: Context, { people }: Sample): Promise<void> {
  const { default: sharp } = await import('sharp');
  const id = people.find(({ persona }) => persona === 'leader')?.id ?? null;
  const ctx = { ...daysAgo(now, 40), actor: { ...now.actor, id } };

  for (const { title, name, text } of documents) {
    const file = await storeFile(ctx, { name, content: Buffer.from(text) });
    await saveLibraryFile(ctx, { id: file.id, title, alt: '' });
  }
  for (const { title, alt, shapes } of drawings) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="640" viewBox="0 0 120 60">${shapes}</svg>`;
    const content = await sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer();
    const file = await storeFile(ctx, { name: `${title}.jpg`, content });
    await saveLibraryFile(ctx, { id: file.id, title, alt });
  }
}
