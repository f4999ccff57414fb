import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startWebServer } from '#testing/web-server.ts';
import { refusalOfAddress } from './addresses.ts';
import { fetchOutside } from './fetch.ts';

test('only public addresses are allowed, and only over HTTPS, unless the operator lists a range', () => {
  const reserved =
    '0.0.0.0 127.0.0.1 10.1.2.3 172.31.0.1 192.168.0.1 169.254.0.1 100.64.0.1 224.0.0.1 255.255.255.255';
  const reserved6 =
    ':: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1::';
  for (const ip of `${reserved} ${reserved6}`.split(' '))
    expect([ip, refusalOfAddress(ip, 'https:', [])]).toEqual([ip, 'outgoingPrivate']);

  for (const ip of ['172.32.0.1', '2a00::1']) {
    expect(refusalOfAddress(ip, 'https:', [])).toBeUndefined();
    expect(refusalOfAddress(ip, 'http:', [])).toBe('outgoingNotHttps');
  }

  const ranges = ['10.1.0.0/16', '192.168.0.7', 'fd00::/64'];
  for (const ip of ['10.1.2.3', '::ffff:10.1.2.3', '192.168.0.7', 'fd00::1'])
    expect(refusalOfAddress(ip, 'http:', ranges)).toBeUndefined();
  for (const ip of ['10.2.0.1', '192.168.0.8', 'fd00:1::1'])
    expect(refusalOfAddress(ip, 'http:', ranges)).toBe('outgoingPrivate');
});

async function serve(address?: string) {
  const requests = [];
  const server = await startWebServer((request, response) => {
    requests.push(request);
    const { pathname, searchParams } = new URL(request.url, server.url);
    if (pathname === '/go')
      response.writeHead(302, { location: searchParams.get('to') ?? '/go' }).end();
    else if (pathname === '/large')
      response
        .writeHead(200, { 'content-encoding': 'gzip' })
        .end(gzipSync(Buffer.alloc(3_000_000)));
    else if (pathname === '/endless') response.write('and');
    else response.end('hello');
  }, address);
  onTestFinished(server.stop);
  return { ...server, requests };
}

const outcome = (ranges, url, request?) =>
  fetchOutside({ outgoingAllowedRanges: ranges }, url, request).then(
    async (response) => `${response.status} ${await response.text()}`,
    ({ code }) => code,
  );

test('a private server is not reached by address, by name or by redirect', async () => {
  const [first, second] = [await serve(), await serve('127.0.0.2')];
  for (const host of ['127.0.0.1', 'localhost', '0x7f000001', '[::ffff:127.0.0.1]'])
    expect(await outcome([], `http://${host}:${first.port}`)).toBe('outgoingPrivate');
  expect(first.requests).toEqual([]);

  const detour = `http://localhost:${first.port}/go?to=${second.url}`;
  expect(await outcome(['127.0.0.1'], detour)).toBe('outgoingPrivate');
  expect(second.requests).toEqual([]);

  expect(await outcome(['127.0.0.0/30'], detour, { headers: { authorization: 'key' } })).toBe(
    '200 hello',
  );
  expect([first, second].map(({ requests }) => requests.at(-1).headers.authorization)).toEqual([
    'key',
    undefined,
  ]);
});

test('size, time and redirects are limited', async () => {
  const { url } = await serve();
  const call = (path, request?) => outcome(['127.0.0.1'], url + path, request);
  expect(await call('/large')).toBe('outgoingTooLarge');
  expect(await call('/endless', { timeoutMs: 50 })).toBe('outgoingTimedOut');
  expect(await call('/go')).toBe('outgoingTooManyRedirects');
  expect(await call('/go?to=data:,text')).toBe('outgoingBadAddress');
  expect(await call('/go?to=/', { method: 'POST', body: 'secret' })).toBe('302 ');
});
