import { expect, test } from 'vitest';
import { endOfDay, today } from './clock.ts';
import { readConfig } from './config.ts';
import { fileIdsIn, plainText, safeHtml } from './rich-text.ts';

test('rich text loses scripts, handlers and unsafe links', () => {
  expect(
    safeHtml(
      '<h1 onclick="x()">Hi</h1><script>x()</script><img src=x onerror=x()><p><a href="javascript:x()">a</a></p>',
    ),
  ).toBe('<h2>Hi</h2><p><a target="_blank" rel="noopener noreferrer">a</a></p>');
});

test('rich text keeps only our own pictures, and frames from known players', () => {
  const html = safeHtml(
    `<p><img src="/api/v1/files/7/content?width=1280" alt="A knot"><img src="https://example.com/a.png"></p>
    <iframe src="https://youtu.be/abcdefghijk" sandbox="allow-top-navigation" srcdoc="x"></iframe><iframe src="/admin"></iframe>`,
  );
  expect([...html.matchAll(/src="(.*?)"/g)].map(([, source]) => source)).toEqual([
    '/api/v1/files/7/content?width=1280',
    'https://www.youtube-nocookie.com/embed/abcdefghijk',
  ]);
  expect(html).not.toMatch(/top-navigation|srcdoc/);
  expect([fileIdsIn(html), safeHtml(html)]).toEqual([[7], html]);
});

test('plain text becomes paragraphs and keeps its signs', () => {
  const html = safeHtml('If a <b & c\nthen\n\n"stop"');
  expect(html).toBe('<p>If a &lt;b &amp; c<br />then</p><p>&quot;stop&quot;</p>');
  expect(plainText(html)).toBe('If a <b & c then "stop"');
  // A lesson is made safe when it is saved, and again when its course is published.
  expect(plainText(safeHtml(safeHtml('<div>R&amp;D</div>')))).toBe('R&D');
});

test.each([
  ['2025-03-08', 'America/New_York', '2025-03-09T04:59:59.000Z'],
  ['2025-03-09', 'America/New_York', '2025-03-10T03:59:59.000Z'],
  ['2025-01-15', 'Australia/Sydney', '2025-01-15T12:59:59.000Z'],
  // The clocks there skip midnight on the next day.
  ['2024-09-07', 'America/Santiago', '2024-09-08T03:59:59.000Z'],
])('%s ends in %s at %s', (day, zone, instant) => {
  expect(endOfDay(day, zone).toISOString()).toBe(instant);
  expect(today({ now: () => new Date(instant) }, zone)).toBe(day);
});

test('configuration has defaults, and names every wrong setting', () => {
  expect(readConfig({ DATABASE_URL: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: undefined,
  });
  expect(() =>
    readConfig({ PORT: 'abc', PUBLIC_URL: 'example.com', DATABASE_URL: 'mysql://x' }),
  ).toThrow(/PORT must.*\nPUBLIC_URL must.*\nDATABASE_URL must/);
});
