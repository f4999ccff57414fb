/** Kinds of `<link>` that only point at something. */
const pointers = 'license|canonical|alternate|author|help|profile|schema';

/** Where a page, a style sheet or a script names something to load. A link that a learner may follow is not one of them. */
const loading = new RegExp(
  String.raw`(?:\b(?:src|poster)["']?\s{0,5}[=:]|<link\s(?![^<>]{0,400}?\brel\s{0,5}=\W{0,5}(?:${pointers}))[^<>]{0,200}?href\s{0,5}=|\burl\(|@import|\b(?:fetch|import|getScript|sendBeacon)\()` +
    String.raw`\s{0,5}\\?["'\x60]?(?:https?:)?\\?/\\?/((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})\b`,
  'gi',
);

export const mayNameHosts = (path: string) => /\.(html?|xhtml|css|m?js|json)$/i.test(path);

/** Only Internet Explorer read these. `<!-->` ends the comment at once, so that every browser reads on. */
const conditionalComment =
  /<!--\[if [^\]]{1,60}\]>(?!\s{0,5}<!--)(?:(?!<!--)[^]){0,2000}?<!\[endif\]-->/g;

/** It cannot see an address that a script puts together from pieces. */
export const hostsLoadedBy = (text: string) =>
  Array.from(text.replaceAll(conditionalComment, '').matchAll(loading), ([, host = '']) =>
    host.toLowerCase(),
  );
