import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isInRange } from '#platform/ip-ranges.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** Empty lets everyone in. */
export const allowedAddresses: Setting<string[]> = {
  key: 'allowedAddresses',
  group: 'security',
  control: 'list',
  schema: z.array(z.string().trim().max(100)).max(500),
  default: [],

  async onChange(ctx, { caller }) {
    const { key } = allowedAddresses;
    const list = await readSetting(ctx, allowedAddresses);
    const wrong = list.find((entry) => !addressOrRange.safeParse(entry).success);
    if (wrong !== undefined) throw invalidField(key, 'addressRange', { value: wrong });
    if (!caller || list.length === 0) return;

    // Listing the proxy's address would look like a restriction, and let in everyone behind it.
    if (caller.isBehindUnknownProxy)
      throw invalidField(key, 'unknownProxy', { address: caller.address });
    if (!isListed(caller.address, list))
      throw invalidField(key, 'wouldLockYouOut', { address: caller.address });
  },
};

export async function isAddressAllowed(ctx: Context, address: string): Promise<boolean> {
  const list = await readSetting(ctx, allowedAddresses);
  return list.length === 0 || isListed(address, list);
}

function isListed(given: string, list: readonly string[]): boolean {
  // Some proxies add the caller's port.
  const address = given.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(address)) return false;
  // A socket that listens on both families shows an IPv4 caller as ::ffff:192.0.2.1.
  const caller = ipaddr.process(address);
  return list.some((range) => isInRange(caller, range));
}
