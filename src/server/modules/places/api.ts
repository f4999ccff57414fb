export { ensureLocations } from './ensure-locations.ts';
export type { Place } from './tables.ts';
