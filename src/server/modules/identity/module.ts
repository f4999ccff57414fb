import type { Module } from '#platform/module.ts';
import { routes } from './routes.ts';
import { endAccessOfLeavers, removeExpired, sessionHours } from './sessions.ts';

export const identity: Module = {
  name: 'identity',
  routes,
  settings: [sessionHours],
  jobs: [removeExpired],
  subscriptions: [endAccessOfLeavers],
};
