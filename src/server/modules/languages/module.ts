import * as contract from '#contract/languages.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { exportLanguage, importLanguage } from './exchange.ts';
import { listLanguages, listTexts } from './list-texts.ts';
import { rewordText } from './reword.ts';
import { textsRoute } from './wording.ts';

export const languages: Module = {
  name: 'languages',
  routes: [
    route(contract.listLanguages, listLanguages),
    route(contract.listTexts, listTexts),
    route(contract.rewordText, rewordText),
    route(contract.exportLanguage, exportLanguage),
    route(contract.importLanguage, (ctx, { language }, { upload }) =>
      importLanguage(ctx, language, upload),
    ),
  ],
  protocolRoutes: [textsRoute],
};
