import { findOnPath, isExecutable } from './process.js';

const commands = [
  // It is the lightest, having no interface of its own.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

/** @returns {string | undefined} The Chrome or Chromium that the browser tests drive. */
export function findBrowser() {
  const named = process.env.CHROME_PATH;
  const candidates = named ? [named] : [...commands.map(findOnPath), ...usualPlaces];
  return candidates.find((path) => path && isExecutable(path));
}
