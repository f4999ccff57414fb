/** Where a page, a style sheet or a script names something to load. A link that a learner may follow is not one of them. */
const loading = new RegExp(
  String.raw`(?:\b(?:src|poster)["']?\s{0,5}[=:]|<link\s[^<>]{0,200}?href\s{0,5}=|\burl\(|@import|\b(?:fetch|import|getScript|sendBeacon)\()` +
    String.raw`\s{0,5}\\?["'\x60]?(?:https?:)?\\?/\\?/((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})\b`,
  'gi',
);

export const mayNameHosts = (path: string) => /\.(html?|xhtml|css|m?js|json)$/i.test(path);

/** It cannot see an address that a script puts together from pieces. */
export const hostsLoadedBy = (text: string) =>
  Array.from(text.matchAll(loading), ([, host = '']) => host.toLowerCase());
