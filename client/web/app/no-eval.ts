// Otherwise zod tries `new Function` as each schema is made, which the page's security policy reports.
// This global is read as zod loads. `z.config` would come too late for the schemas that are bundled with it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
