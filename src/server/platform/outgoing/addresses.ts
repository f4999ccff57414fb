import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function isIn(address: Address, range: string): boolean {
  const [start, bits] = range.includes('/') ? ipaddr.parseCIDR(range) : [ipaddr.process(range)];
  if (start.kind() !== address.kind()) return false;
  return address.match(start, bits ?? start.toByteArray().length * 8);
}

const isPublic = (address: Address) =>
  address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(address, '2000::/3'));

/** Why Trellis may not connect to this IP address, if it may not. The operator's ranges lift both rules. */
export function refusalOfAddress(
  ip: string,
  protocol: string,
  allowedRanges: readonly string[],
): 'outgoingPrivate' | 'outgoingNotHttps' | undefined {
  // An IPv4 address can be written as an IPv6 one.
  const address = ipaddr.process(ip);
  if (allowedRanges.some((range) => isIn(address, range))) return undefined;
  if (!isPublic(address)) return 'outgoingPrivate';
  return protocol === 'https:' ? undefined : 'outgoingNotHttps';
}
