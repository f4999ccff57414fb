export { createHomePage } from './home-pages.ts';
export { setFeatured } from './marks.ts';
export { countPopular } from './popular.ts';
