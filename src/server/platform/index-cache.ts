/** The settings of an `LRUCache` of indexes by organisation. Those used least lately make room. */
export const indexCacheOptions = (mostMegabytes: number, unusedHours: number) => ({
  maxSize: mostMegabytes * 2 ** 20,
  // One that is larger than the limit is kept too, alone.
  sizeCalculation: ({ index }: { index: { bytes: number } }) =>
    Math.min(index.bytes + 1, mostMegabytes * 2 ** 20),
  ttl: unusedHours * 3_600_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});
