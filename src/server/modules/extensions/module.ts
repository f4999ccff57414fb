import * as contract from '#contract/extensions.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { chatbotAddress, isChatbotEnabled } from './chatbot.ts';
import { getExtensionMetadata } from './offered.ts';
import { pageSources } from './page-sources.ts';
import { listExtensions, registerExtension, removeExtension, updateExtension } from './registry.ts';

export const extensions: Module = {
  name: 'extensions',
  permissions: { MANAGE_EXTENSIONS: 'org_admin' },
  settings: [isChatbotEnabled, chatbotAddress],
  routes: [
    route(contract.listExtensions, listExtensions),
    route(contract.registerExtension, registerExtension),
    route(contract.updateExtension, updateExtension),
    route(contract.removeExtension, removeExtension),
    route(contract.getExtensionMetadata, getExtensionMetadata),
  ],
  pageSources,
};
