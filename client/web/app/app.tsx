import { useEffect } from "preact/hooks";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { useAddress } from "./address.ts";
import { api } from "./api.ts";
import { acceptDrops } from "./dropped.ts";
import { useTokenCheck } from "./me.ts";
import { useObservable } from "./observable.ts";
import { findRoute } from "./routes.ts";
import { linkSignIn } from "./sign-in.ts";
import { token } from "./token.ts";
import { useLoaded } from "./use-loaded.ts";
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
  const route = found?.route;
  useEffect(() => void (route?.takesPart && api("me").catch(() => {})), [route]);
  const { data: loaded, error } = useLoaded(async () => ({ route, Page: (await route?.load())?.default }), [route]);

  if (hasFailed) return <ErrorPage>This page has gone wrong, and will open again in a moment.</ErrorPage>;
  if (!found) return <ErrorPage>There is no such page.</ErrorPage>;
  if (error) return <ErrorPage>{error}</ErrorPage>;
  if (!loaded?.Page || loaded.route !== route) return null;
  return <loaded.Page key={`${token.value} ${path}`} params={found.params} query={query} />;
}

const ErrorPage = ({ children }: { children: string }) => (
  <Layout title="Sorry">
    <Notice>{children}</Notice>
  </Layout>
);
