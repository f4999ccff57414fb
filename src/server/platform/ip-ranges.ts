import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The range is one address, or in CIDR form. */
export function isInRange(address: Address, range: string): boolean {
  const [start, bits] = range.includes('/') ? ipaddr.parseCIDR(range) : [ipaddr.process(range)];
  if (start.kind() !== address.kind()) return false;
  return address.match(start, bits ?? start.toByteArray().length * 8);
}
