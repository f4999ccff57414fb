import { createCard } from '#contract/authoring.ts';
import { signIn } from '#contract/identity.ts';
import { createStreamToken, listStreams } from '#contract/live.ts';
import { paths } from '#rules/paths.ts';
import { hasMediaMtx } from '#testing/live.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const patiently = { timeout: 90_000 };

/** A busy machine can encode these. The two sizes also tell the viewer's test which of them it is getting. */
function useTinyDevices() {
  const devices = navigator.mediaDevices;
  const open = devices.getUserMedia.bind(devices);
  const sized = (width, height) => ({ video: { width, height, frameRate: 10 } });
  devices.getUserMedia = (wanted) => open(wanted.video ? sized(160, 120) : wanted);
  devices.getDisplayMedia = () => open(sized(192, 96));
}

const shapeOf = (video) =>
  video.evaluate(({ videoWidth, videoHeight }) => (videoWidth / videoHeight).toFixed(2));

/** Waits for this much more of the video to be shown. */
async function expectFrames(video, count) {
  const frames = () => video.evaluate((own) => own.getVideoPlaybackQuality().totalVideoFrames);
  const before = await frames();
  await expect.poll(frames, patiently).toBeGreaterThan(before + count);
}

test('a stream is watched, chatted in, taken up again after a break, and played as a recording', async ({
  as,
  faults,
}) => {
  test.skip(!hasMediaMtx, 'MediaMTX is not on the PATH.');
  const [host, viewer] = [await as('recruiter'), await as('learner')];
  await host.addInitScript(useTinyDevices);
  const card = await api(host, createCard, {
    cardType: 'video_stream',
    title: 'Town hall',
    status: 'published',
    stream: { completionPercent: 1 },
  });
  await viewer.goto(paths.stream(card));
  await expect(viewer.getByText('The video starts here by itself')).toBeVisible();

  await host.goto(paths.stream(card));
  await button(host, 'Check camera and microphone').click();
  await expect(button(host, 'Go live')).toBeEnabled();
  await button(host, 'Go live').click();
  const video = viewer.locator('video');
  await expect(viewer.getByText('1 watching')).toBeVisible(patiently);
  await expectFrames(video, 20);
  expect(await shapeOf(video)).toBe('1.33');
  await expect(host.getByText('1 watching')).toBeVisible();

  await viewer.getByRole('textbox', { name: 'Your message' }).fill('Is <b>this</b> on?');
  await viewer.keyboard.press('Enter');
  await expect(host.getByRole('log')).toContainText('Is <b>this</b> on?');
  await expectAccessible(host);
  await host.getByRole('button', { name: /Actions for this message/ }).click();
  await host.getByRole('menuitem', { name: /^Mute/ }).click();
  await expect(viewer.getByText('You have been muted in this chat.')).toBeVisible();

  const { token, url } = await api(viewer, createStreamToken, { id: card.id, role: 'viewer' });
  const publishing = await viewer.request.post(url.replace('whep', 'whip'), {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/sdp' },
    data: 'v=0',
  });
  expect(publishing.status()).toBe(401);

  await button(host, 'Share screen').click();
  await expect.poll(() => shapeOf(video), patiently).toBe('2.00');

  const secondWindow = await host.context().newPage();
  await secondWindow.goto(paths.streams);
  await link(secondWindow, 'Town hall').click();
  const popup = secondWindow.getByRole('dialog', { name: 'You are already live' });
  await button(popup, 'Go back').click();
  await expect(heading(secondWindow, 'Live streams')).toBeVisible();
  await secondWindow.close();

  host.once('dialog', (dialog) => dialog.accept());
  await host.reload();
  await expect(viewer.getByText('Waiting for the host')).toBeVisible(patiently);
  await button(host, 'Check camera and microphone').click();
  await button(host, 'Go live again').click();
  await expect(viewer.getByText('1 watching')).toBeVisible(patiently);
  await expectFrames(video, 40);

  await button(host, 'End stream').click();
  await button(host, 'End for everyone').click();
  await expect(viewer).toHaveURL(paths.card(card));
  await expect(viewer.getByText(/^You completed this on/)).toBeVisible(patiently);

  const recording = viewer.locator('video[src]');
  await expect(recording).toBeVisible(patiently);
  await expect.poll(() => recording.evaluate((own) => own.duration), patiently).toBeGreaterThan(4);
  await recording.evaluate((own) => own.play());
  await expectFrames(recording, 5);
  expect(await shapeOf(recording)).toBe('1.33');
  // Its end is from after the break, when the camera was back.
  await recording.evaluate((own) => {
    own.currentTime = own.duration - 1;
    return own.play();
  });
  await expect.poll(() => recording.evaluate((own) => own.ended), patiently).toBe(true);
  expect(await shapeOf(recording)).toBe('1.33');

  // A viewer can ask a moment before the host's video has arrived, or after it has stopped.
  const early = faults.splice(0);
  expect(early.filter((fault) => !/^409 .*\/(whep|tokens|on-air)$/.test(fault))).toEqual([]);
});

test('a stream is scheduled without a media server, and each dead end says why', async ({
  newServer,
  newVisitor,
  faults,
}) => {
  const page = await newVisitor(await newServer('sample', { PATH: '' }));
  await api(page, signIn, { email: personaEmail('admin'), password: samplePassword });
  await page.goto(paths.streams);
  await expect(page.getByText(/Install MediaMTX.*MEDIA_SERVER_URL/)).toBeVisible();
  await link(page, 'Schedule a stream').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Quarterly results');
  await button(page, 'Continue').click();
  await page.getByLabel('Day', { exact: true }).fill('2190-06-01');
  await page.getByLabel('From', { exact: true }).fill('09:00');
  await page.getByLabel('To', { exact: true }).fill('09:30');
  await button(page, 'Publish').click();
  await expect(page.getByText(/1 Jun 2190.*0?9:00/)).toBeVisible();
  await button(page, 'Check camera and microphone').click();
  await expect(page.getByRole('combobox', { name: 'Microphone' })).toBeEnabled();
  await expect(button(page, 'Go live')).toBeDisabled();

  const [coming] = (await api(page, listStreams)).items;
  await page.goto(paths.stream(coming));
  await button(page, 'Remind me').click();
  await expect(button(page, 'Cancel my reminder')).toBeVisible();
  await expectAccessible(page);

  const [past] = (await api(page, listStreams, { when: 'past' })).items;
  await page.goto(paths.stream(past));
  await expect(page).toHaveURL(paths.card(past));
  await button(page, 'Read the chat').click();
  await expect(page.getByRole('log')).toContainText('when it is freezing outside');

  await page.goto(paths.stream({ slug: 'no-such-stream' }));
  await expect(heading(page, 'This stream is unavailable')).toBeVisible();
  expect(new Set(faults.splice(0))).toEqual(new Set(['404 /api/v1/cards/no-such-stream']));

  await page.addInitScript(() => delete window.RTCPeerConnection);
  await page.goto(paths.stream(coming));
  await expect(
    page.getByText('Chrome 58 or later, Firefox 56, Safari 11 or Opera 45'),
  ).toBeVisible();
});
