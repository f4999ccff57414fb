import type { Module } from '#platform/module.ts';

export const billing: Module = {
  name: 'billing',
};
