import { expect, test } from 'vitest';
import { pagePolicy } from './page-policy.ts';

test('a module adds plain origins to the policy, and nothing else', () => {
  const policy = pagePolicy([
    { 'script-src': ['https://apps.example.com', 'https://a;script-src', 'https://*'] },
    { 'script-src': ['https://apps.example.com', 'http://[::1]:8080', "'unsafe-eval'"] },
  ]);

  expect(policy.split(';').filter((line) => line.startsWith('script-src'))).toEqual([
    "script-src 'self' https://apps.example.com http://[::1]:8080",
  ]);
});
