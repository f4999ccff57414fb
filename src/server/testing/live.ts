import { spawnSync } from 'node:child_process';
import { createCard } from '#contract/authoring.ts';

/** Tests of live media skip themselves without MediaMTX on the PATH. */
export const hasMediaMtx = spawnSync('mediamtx', ['--version']).status === 0;

export const newStream = (host, stream = {}, fields = {}) =>
  host.call(createCard, {
    cardType: 'video_stream',
    title: 'Town hall',
    status: 'published',
    stream,
    ...fields,
  });
