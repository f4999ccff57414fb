import ipaddr from 'ipaddr.js';
import { isInRange, type Address } from '../ip-ranges.ts';

const isPublic = (address: Address) =>
  address.range() === 'unicast' && (address.kind() === 'ipv4' || isInRange(address, '2000::/3'));

/** Why Trellis may not connect to this IP address, if it may not. The operator's ranges lift both rules. */
export function refusalOfAddress(
  ip: string,
  protocol: string,
  allowedRanges: readonly string[],
): 'outgoingPrivate' | 'outgoingNotHttps' | undefined {
  // An IPv4 address can be written as an IPv6 one.
  const address = ipaddr.process(ip);
  if (allowedRanges.some((range) => isInRange(address, range))) return undefined;
  if (!isPublic(address)) return 'outgoingPrivate';
  return protocol === 'https:' ? undefined : 'outgoingNotHttps';
}

/** A stored secret goes only to the origin that it was given for. Otherwise whoever cannot read it could have it sent to a server of their own. */
export const isSameOrigin = (before: string, after: string) =>
  URL.parse(before)?.origin === URL.parse(after)?.origin;
