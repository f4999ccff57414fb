import type { Module } from '#platform/module.ts';

export const scorm: Module = {
  name: 'scorm',
};
