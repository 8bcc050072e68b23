import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { type PageProps, useAddress } from "./address.ts";
import { api } from "./api.ts";
import { acceptDrops } from "./dropped.ts";
import { useTokenCheck } from "./me.ts";
import { useObservable } from "./observable.ts";
import { findRoute, type Route } from "./routes.ts";
import { linkSignIn } from "./sign-in.ts";
import { token } from "./token.ts";
import { useRecovery } from "./use-recovery.ts";

export function App() {
  useObservable(linkSignIn);
  return linkSignIn.waiting ? null : <Pages />;
}

function Pages() {
  const hasFailed = useRecovery();
  useTokenCheck();
  useEffect(acceptDrops, []);
  const { path, query } = useAddress();
  const found = findRoute(path);
  const [loaded, setLoaded] = useState<{ route: Route; Page: ComponentType<PageProps> }>();
  useEffect(() => {
    const route = found?.route;
    if (route?.takesPart) api("me").catch(() => {});
    let wanted = true;
    route
      ?.load()
      .then((module) => module.default)
      .catch(() => Unreachable)
      .then((Page) => wanted && setLoaded({ route, Page }));
    return () => {
      wanted = false;
    };
  }, [found?.route]);

  if (hasFailed) return <ErrorPage>This page has gone wrong, and will open again in a moment.</ErrorPage>;
  if (!found) return <ErrorPage>There is no such page.</ErrorPage>;
  if (loaded?.route !== found.route) return null;
  return <loaded.Page key={`${token.value} ${path}`} params={found.params} query={query} />;
}

const Unreachable = () => <ErrorPage>The server cannot be reached. Reload this page once it is back.</ErrorPage>;

const ErrorPage = ({ children }: { children: string }) => (
  <Layout title="Sorry">
    <Notice>{children}</Notice>
  </Layout>
);
