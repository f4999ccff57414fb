// Loaded into a server with `--import`. While the file FULL_DISK_FLAG exists, a write to a file whose path holds that file's text fails with ENOSPC.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const flag = process.env.FULL_DISK_FLAG;
const { open, openSync, writeSync } = fs;
const paths = new Map();

function failureAt(descriptor) {
  if (!fs.existsSync(flag) || !paths.get(descriptor)?.includes(fs.readFileSync(flag, 'utf8')))
    return undefined;
  const error = new Error('ENOSPC: no space left on device, write');
  return Object.assign(error, { code: 'ENOSPC', errno: -28, syscall: 'write' });
}

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, String(path));
  return descriptor;
};
fs.open = (path, ...rest) => {
  const done = rest.pop();
  open(path, ...rest, (error, descriptor) => {
    paths.set(descriptor, String(path));
    done(error, descriptor);
  });
};

fs.writeSync = (descriptor, ...rest) => {
  const failure = failureAt(descriptor);
  if (failure) throw failure;
  return writeSync(descriptor, ...rest);
};
for (const name of ['write', 'writev']) {
  const write = fs[name];
  fs[name] = (descriptor, ...rest) => {
    const failure = failureAt(descriptor);
    if (failure) process.nextTick(rest.at(-1), failure);
    else write(descriptor, ...rest);
  };
}
syncBuiltinESMExports();
