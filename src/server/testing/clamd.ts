import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { scratchFile } from './scratch.ts';
import { freePorts, startProgram } from './servers.ts';

/** Tests of scanning skip themselves without clamd on the PATH. */
export const hasClamd = spawnSync('clamd', ['--help']).status === 0;

/** Harmless words, which only our own signature takes for malware. */
export const malwareText = 'Trellis tests treat this sentence as malware';

/** Settings for a real clamd on loopback, which takes streams of up to 1 MB, and a way to start it. */
export async function prepareClamd() {
  const [port] = await freePorts(1);
  const signature = `Trellis.Test:0:*:${Buffer.from(malwareText).toString('hex')}\n`;
  const folder = dirname(scratchFile(signature, 'trellis.ndb'));
  const config = [
    'Foreground yes',
    'TCPAddr 127.0.0.1',
    `TCPSocket ${port}`,
    `DatabaseDirectory ${folder}`,
    `TemporaryDirectory ${folder}`,
    'StreamMaxLength 1M',
  ];
  const file = scratchFile(`${config.join('\n')}\n`, 'clamd.conf');

  return {
    url: `tcp://127.0.0.1:${port}`,
    start: () =>
      startProgram(['clamd', `--config-file=${file}`], () =>
        once(connect(port, '127.0.0.1').end('zPING\0'), 'data'),
      ),
  };
}
