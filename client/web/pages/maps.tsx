import "../styles/forms.css";
import "../styles/map-editor.css";
import { useState } from "preact/hooks";
import { type PageProps, readAddress } from "../app/address.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { firstSketch } from "../map-editor/drafts/first-sketch.ts";
import type { Sketch } from "../map-editor/drafts/sketch.ts";
import { KITS } from "../map-editor/kits/index.ts";
import { MapEditor } from "../map-editor/map-editor.tsx";
import type { Renderer } from "../renderers/renderer.ts";
import { rendererOf } from "../sources/renderers.ts";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

async function load() {
  const renderers = await Promise.all(
    KITS.map(({ game }) => rendererOf({ game: game.name, rulesVersion: game.version })),
  );
  // The editor rewrites the address, which the page's own query does not follow.
  return { renderers, first: await firstSketch(readAddress().query) };
}

export default function MapsPage({ query }: PageProps) {
  const { data, error } = useLoaded(load, [query]);
  if (data) return <Editors key={data.first} {...data} />;
  return (
    <Layout title="Map editor" actions={<GameTabs games={KITS.map(({ game }) => game)} current="" />} fills>
      <Notice>{error}</Notice>
    </Layout>
  );
}

function Editors({ renderers, first }: { renderers: Renderer[]; first: Sketch }) {
  const [sketch, setSketch] = useState(first);
  return (
    <MapEditor key={sketch} sketch={sketch} renderer={renderers[KITS.indexOf(sketch.easel.kit)]!} onOpen={setSketch} />
  );
}
