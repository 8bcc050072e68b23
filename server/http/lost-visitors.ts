import { existsSync } from "node:fs";
import type { RequestHandler } from "express";
import { packagePath } from "../paths.ts";

/**
 * Leads a browser from an address as people type it, such as `/join` or `/docs/editor`, to the page. For an address
 * that is no page, the site says so under its menu. The redirect is relative, so a proxy's prefix is kept.
 */
export const leadLostVisitors: RequestHandler = (request, response, next) => {
  const { method, path } = request;
  const isForAPage = !path.startsWith("/api/") && !/\.(?!md$|html$)\w+$/.test(path);
  if (method !== "GET" || !isForAPage || request.accepts("json", "html") !== "html") return next();
  const root = "../".repeat(path.split("/").length - 2) || "./";
  const manualPage = /^\/(docs\/[\w/-]*\w)(\.md|\/)?$/.exec(path)?.[1];
  const isInManual = manualPage && existsSync(packagePath(`dist/web/${manualPage}.html`));
  response.redirect(root + (isInManual ? `${manualPage}.html` : `#${path}`));
};
