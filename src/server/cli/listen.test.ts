import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { listen } from './listen.ts';

function server() {
  const made = Fastify();
  onTestFinished(() => made.close());
  return made;
}

test('a content port that is in use is named, with its setting', async () => {
  const { port } = new URL(await server().listen({ host: '127.0.0.1', port: 0 }));
  const config = readConfig({ HOST: '127.0.0.1', PORT: '0', CONTENT_PORT: port });

  await expect(listen(config, server(), server())).rejects.toThrow(
    `Port ${port} on 127.0.0.1 is in use. Set CONTENT_PORT to another one.`,
  );
});
