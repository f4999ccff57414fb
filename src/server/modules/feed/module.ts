import * as contract from '#contract/feed.ts';
import * as homes from '#contract/home-pages.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getCarousels, saveCarousels } from './carousels.ts';
import { getDiscover, getLibraryIndex } from './discover.ts';
import * as pages from './home-pages.ts';
import { getFeatured, setDismissed, setFeatured } from './marks.ts';
import { countPopular } from './popular.ts';
import { personalData } from './privacy.ts';
import { getFeedNews, listFeed } from './read-feed.ts';
import { markVisit } from './visits.ts';

export const feed: Module = {
  name: 'feed',
  personalData,
  permissions: { EDIT_LANDING_PAGE: 'admin' },
  settings: [
    flag('isDiscoverEnabled', 'discover', true),
    flag('isLibraryEnabled', 'library', true),
  ],
  routes: [
    route(contract.listFeed, listFeed),
    route(contract.getFeedNews, getFeedNews),
    route(contract.markVisit, markVisit),
    route(contract.setDismissed, setDismissed),
    route(contract.getFeatured, getFeatured),
    route(contract.setFeatured, setFeatured),
    route(contract.getDiscover, getDiscover),
    route(contract.getLibraryIndex, getLibraryIndex),
    route(contract.getCarousels, getCarousels),
    route(contract.saveCarousels, saveCarousels),

    route(homes.getHome, pages.getHome),
    route(homes.listHomePages, pages.listHomePages),
    route(homes.createHomePage, pages.createHomePage),
    route(homes.updateHomePage, pages.updateHomePage),
    route(homes.unpublishHomePage, pages.unpublishHomePage),
    route(homes.deleteHomePage, pages.deleteHomePage),
    route(homes.orderHomePages, pages.orderHomePages),
  ],
  jobs: [countPopular],
};
