export { ensureLocations } from './ensure-locations.ts';
export { locationsWithin } from './read-locations.ts';
export { createLocation, locationDeleting, updateLocation } from './save-location.ts';
export type { Place } from './tables.ts';
