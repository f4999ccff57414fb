import type { Module } from '#platform/module.ts';

export const live: Module = {
  name: 'live',
};
