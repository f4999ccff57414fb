import { Socket } from 'node:net';
import { vi } from 'vitest';

/** Until the spy is restored, a connection from this process to anything but the tests' database fails, before any name is looked up. */
export function refuseCallsOut() {
  const database = URL.parse(process.env.TRELLIS_TEST_DATABASE_URL ?? '');
  // oxlint-disable-next-line typescript/unbound-method -- It is applied to its socket below.
  const { connect } = Socket.prototype;
  return vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
    const [port, host] = args;
    if (port === Number(database?.port || 5432) && host === database?.hostname)
      return connect.apply(this, args);
    const error = Object.assign(new Error('Tests make no calls out.'), { code: 'ENOTFOUND' });
    setImmediate(() => this.destroy(error));
    this.connecting = true;
    return this;
  });
}
