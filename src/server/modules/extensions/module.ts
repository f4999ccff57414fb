import type { Module } from '#platform/module.ts';

export const extensions: Module = {
  name: 'extensions',
};
