import { expect, test } from 'vitest';
import { embedUrl } from './embeds.ts';

test.each([
  [
    'https://www.youtube.com/watch?list=x&v=abcdefghijk',
    'https://www.youtube-nocookie.com/embed/abcdefghijk',
  ],
  ['https://youtu.be/abcdefghijk?t=4', 'https://www.youtube-nocookie.com/embed/abcdefghijk'],
  ['https://vimeo.com/123/0a1b2c3d', 'https://player.vimeo.com/video/123?h=0a1b2c3d'],
  [
    'https://docs.google.com/presentation/d/abcdefghijklmnopqrstu/edit',
    'https://docs.google.com/presentation/d/abcdefghijklmnopqrstu/embed',
  ],
])('%s has a player, whose own address is stable', (page, player) => {
  expect([embedUrl(page), embedUrl(player)]).toEqual([player, player]);
});

test.each([
  'https://youtube.com.example.org/watch?v=abcdefghijk',
  'https://example.org/youtu.be/abcdefghijk',
  'javascript://youtu.be/abcdefghijk',
  'https://docs.google.com/forms/d/abcdefghijklmnopqrstu',
])('%s has none', (address) => {
  expect(embedUrl(address)).toBeUndefined();
});
