// Zod otherwise tries `new Function`, which the content security policy reports as a violation.
// It reads this when it loads, which is with the first page that has a form.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
