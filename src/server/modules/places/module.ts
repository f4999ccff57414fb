import * as contract from '#contract/locations.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listCountries, listLocations, searchLocations } from './read-locations.ts';
import { createLocation, deleteLocation, updateLocation } from './save-location.ts';
import { suggestCities } from './suggest-cities.ts';

export const places: Module = {
  name: 'places',
  routes: [
    route(contract.listLocations, listLocations),
    route(contract.searchLocations, searchLocations),
    route(contract.listCountries, listCountries),
    route(contract.suggestCities, (_ctx, input) => suggestCities(input)),
    route(contract.createLocation, createLocation),
    route(contract.updateLocation, updateLocation),
    route(contract.deleteLocation, deleteLocation),
  ],
};
