import "../styles/console.css";
import "../styles/forms.css";
import { useEffect } from "preact/hooks";
import type { PageProps } from "../app/address.ts";
import { api, type Me } from "../app/api.ts";
import { useApi, useFetched } from "../app/use-api.ts";
import type { ConsoleData } from "../console/console-data.ts";
import { Entrants } from "../console/entrants/entrants.tsx";
import { EventControls } from "../console/event-controls.tsx";
import { Grading } from "../console/grading/grading.tsx";
import { HandIns } from "../console/hand-ins/hand-ins.tsx";
import { HelpBoard } from "../console/help-board.tsx";
import { KeptForm } from "../console/kept-form.tsx";
import { Maps } from "../console/maps/maps.tsx";
import { Matches } from "../console/matches/matches.tsx";
import { Rulings } from "../console/matches/rulings.tsx";
import { Now } from "../console/now/now.tsx";
import { NewMatch } from "../console/planning/new-match.tsx";
import { NewTournament } from "../console/planning/new-tournament.tsx";
import { Questions } from "../console/question.tsx";
import { Settings } from "../console/settings/settings.tsx";
import { StallNotice } from "../console/stall-notice.tsx";
import { TokenForm } from "../ui/forms/token-form.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

const TABS = [
  { tab: "now", label: "Now", Panel: Now },
  { tab: "tournament", label: "New tournament", Panel: NewTournament, isForm: true },
  { tab: "match", label: "New match", Panel: NewMatch, isForm: true },
  { tab: "matches", label: "Matches", Panel: Matches },
  { tab: "help", label: "Help board", Panel: HelpBoard },
  { tab: "entrants", label: "Entrants", Panel: Entrants },
  { tab: "hand-ins", label: "Hand-ins", Panel: HandIns },
  { tab: "grading", label: "Grading", Panel: Grading },
  { tab: "maps", label: "Maps", Panel: Maps },
  { tab: "rulings", label: "Rulings", Panel: Rulings },
  { tab: "settings", label: "Settings", Panel: Settings, isForm: true },
];

/** A server that sleeps, or is out of the Wi-Fi's reach, refuses nothing. It only never answers. */
const PATIENCE_MS = 8000;

const fetchHelp = () => api("help", { signal: AbortSignal.timeout(PATIENCE_MS) });

export default function ConsolePage({ query }: PageProps) {
  const { data: me, error } = useApi<Me>("me", { live: false, everyMs: 5000 });
  if (me?.role === "organiser" && error?.status !== 401) return <Console tab={query.get("tab")} />;
  return (
    <Layout title="Console">
      <Notice>{error?.message}</Notice>
      {(me || error) && (
        <section class="panel stack sign-in">
          <p>
            The console is for the organiser. Open the organiser's link from the terminal where the server started, or
            give its token here.
          </p>
          <TokenForm label="The organiser's token" verb="Sign in" roles={["organiser"]} />
        </section>
      )}
    </Layout>
  );
}

function useConsoleData(): { data: ConsoleData | undefined; trouble: string | undefined } {
  const parts = {
    event: useApi("event"),
    games: useApi("games"),
    entrants: useApi("entrants"),
    tournaments: useApi("tournaments"),
    help: useFetched("help", fetchHelp, { live: false, everyMs: 1500 }),
    screen: useApi("screen", { everyMs: 3000 }),
  };
  const entries = Object.entries(parts).map(([name, { data }]) => [name, data]);
  return {
    data: entries.every(([, data]) => data) ? Object.fromEntries(entries) : undefined,
    trouble: (parts.event.error ?? parts.help.error)?.message,
  };
}

function Console({ tab: wanted }: { tab: string | null }) {
  const { data, trouble } = useConsoleData();
  const { Panel, isForm } = TABS.find(({ tab }) => tab === wanted) ?? TABS[0]!;
  useEffect(() => void scrollTo(0, 0), [Panel]);
  const needHelp = data?.help.filter(({ state }) => state !== "fine").length;
  return (
    <Layout title="Console" actions={data && <EventControls {...data} trouble={trouble} />}>
      <nav class="tabs console-tabs" aria-label="Console">
        {TABS.map(({ tab, label, ...own }) => (
          <a key={tab} href={`#/console?tab=${tab}`} aria-current={own.Panel === Panel ? "page" : undefined}>
            {label}
            {tab === "help" && !!needHelp && <span class="badge">{needHelp}</span>}
          </a>
        ))}
      </nav>
      <Notice>{!data && trouble}</Notice>
      <StallNotice />
      {data && !isForm && <Panel {...data} />}
      {data &&
        TABS.filter((one) => one.isForm).map(({ tab, Panel: Form }) => (
          <KeptForm key={tab} isShown={Form === Panel}>
            <Form {...data} />
          </KeptForm>
        ))}
      <Questions />
    </Layout>
  );
}
