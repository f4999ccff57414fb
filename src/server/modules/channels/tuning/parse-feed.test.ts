import { expect, test } from 'vitest';
import { parseFeed } from './parse-feed.ts';

const parse = (xml, encoding = 'utf8') =>
  parseFeed(Buffer.from(xml, encoding), 'https://example.com/feeds/all.xml');
const rss = (items) => `<rss version="2.0"><channel><title>News</title>${items}</channel></rss>`;

test('RSS: words without markup, newest first, and only items that lead to the web', async () => {
  const feed = await parse(
    `\n<?xml version="1.0" encoding="ISO-8859-1"?>${rss(`
      <image><title>Logo</title></image>
      <item><media:title>Photo</media:title><title>H\xE9l\xE8ne on List&lt;T&gt;</title><atom:link href="/self"/>
        <link> /one?utm_source=rss&amp;page=2 </link><pubDate>Mon, 03 Mar 2025 09:00:00 GMT</pubDate>
        <description><![CDATA[<p>Ropes&nbsp;&amp; knots</p><p>More</p>]]></description></item>
      <item><guid>https://example.com/two</guid><pubDate>Tue, 04 Mar 2025 09:00:00 GMT</pubDate>
        <content:encoded>&lt;b&gt;Untitled&lt;/b&gt;</content:encoded></item>
      <item><title>Mail</title><link>mailto:a@example.com</link></item>
      <item><title>Nowhere</title><guid isPermaLink="false">https://example.com/id</guid></item>`)}`,
    'latin1',
  );
  expect(feed).toMatchObject({
    title: 'News',
    skipped: 2,
    items: [
      { title: 'Untitled', url: 'https://example.com/two' },
      {
        title: 'Hélène on List<T>',
        url: 'https://example.com/one?page=2',
        summary: 'Ropes & knots More',
      },
    ],
  });
});

test('Atom: the alternate link against its base, and each type of text', async () => {
  const { items } = await parse(`<a:feed xmlns:a="http://www.w3.org/2005/Atom" xml:base="/blog/">
    <a:entry><a:id>urn:1</a:id><a:title type="html">&lt;i&gt;Tides&lt;/i&gt;</a:title>
      <a:link rel="enclosure" href="talk.mp3"/><a:link href="tides"/><a:source><a:title>Other</a:title></a:source>
      <a:summary type="xhtml"><div><p>High <b>and</b> low</p><p>a &lt;b&gt; c</p></div></a:summary></a:entry></a:feed>`);
  expect(items).toEqual([
    {
      guid: 'urn:1',
      title: 'Tides',
      url: 'https://example.com/blog/tides',
      summary: 'High and low a <b> c',
    },
  ]);
});

test.each([
  ['nothing', '', 'no RSS or Atom'],
  ['other XML', '<html><body/></html>', 'no RSS or Atom'],
  ['a feed that is cut off', rss('<item>').slice(0, -16), 'not well-formed'],
  ['a custom entity', `<!DOCTYPE rss [<!ENTITY a "b">]>${rss('&a;')}`, 'entity'],
  ['101 levels', rss(`${'<a>'.repeat(99)}${'</a>'.repeat(99)}`), '100 deep'],
])('%s is refused', async (_, xml, words) => {
  await expect(parse(xml)).rejects.toThrow(words);
});
