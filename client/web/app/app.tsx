import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { useAddress } from "./address.ts";
import { acceptDrops } from "./dropped.ts";
import { findRoute, type PageProps, type Route } from "./routes.ts";
import { useSignal } from "./signal.ts";
import { token } from "./token.ts";

export function App() {
  useSignal(token);
  useEffect(acceptDrops, []);
  const { path, query } = useAddress();
  const found = findRoute(path);
  const [loaded, setLoaded] = useState<{ route: Route; Page: ComponentType<PageProps> }>();
  useEffect(() => {
    const route = found?.route;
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

  if (!found) return <Trouble>There is no such page.</Trouble>;
  if (loaded?.route !== found.route) return null;
  return <loaded.Page key={`${token.value} ${path}`} params={found.params} query={query} />;
}

const Unreachable = () => <Trouble>The server cannot be reached. Reload this page once it is back.</Trouble>;

const Trouble = ({ children }: { children: string }) => (
  <Layout title="Sorry">
    <Notice>{children}</Notice>
  </Layout>
);
