import { LANGUAGES } from "../../../shared/code/languages.ts";
import { linkTo } from "../../../shared/event/links.ts";
import type { MatchView, SubmissionView } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { useMe } from "../app/me.ts";
import { SERVER, token } from "../app/token.ts";
import { useApi } from "../app/use-api.ts";
import { Challenges } from "../challenges/challenges.tsx";
import { type EntrantPageProps, EntrantsOnly } from "../join/entrants-only.tsx";
import { Learn } from "../join/join-form.tsx";
import { languagesOf } from "../join/languages.ts";
import { LaptopSetup } from "../join/laptop-setup.tsx";
import { formatSize } from "../ui/format.ts";
import { CopyField } from "../ui/forms/copy-field.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { BotStates, whatPlays } from "../ui/status.tsx";

const MOST_MATCHES = 8;

export default function JoinPage({ query }: PageProps) {
  return <EntrantsOnly query={query}>{(entry) => <Home {...entry} />}</EntrantsOnly>;
}

function Home({ name, event, games, game }: EntrantPageProps) {
  const bots = useMe()?.bots;
  const bot = bots?.find((one) => one.game === game.name);
  const taken = languagesOf(event);
  const entrant = encodeURIComponent(name);
  // One attempt at a boss would fill the list, and its matches are under "Bosses" already.
  const { data: matches } = useApi<MatchView[]>(`matches?entrant=${entrant}&boss=false&limit=${MOST_MATCHES}`);
  return (
    <Layout title={name} actions={bots && <BotStates bots={bots} />}>
      <div class="row">
        <GameTabs games={games} current={game.name} />
        <Learn game={game} />
      </div>
      <div class="ways">
        <section class="panel way" aria-label="In the browser">
          <h2>In the browser</h2>
          <p>
            <b>{game.title}.</b> {game.summary}
          </p>
          <a class="button primary" href={`#/editor?game=${game.name}`}>
            Open the editor
          </a>
          <p class="quiet">
            There is nothing to install. Change a working bot in {taken.includes("java") ? "Python, Java" : "Python"} or
            TypeScript, or upload your own files. Watch it play, and submit it. It then plays on the server, even with
            this page closed.
          </p>
          <p class="quiet">You have one bot for each game: the one that you submitted or started last.</p>
          {bot?.version && bot.ready ? (
            <HandIn key={`${game.name} ${bot.version}`} game={game.name} version={bot.version} />
          ) : (
            bot && <p>{whatPlays(bot)}</p>
          )}
        </section>
        <LaptopSetup game={game.name} name={name} taken={taken} />
      </div>
      <Challenges name={name} event={event} game={game} />
      <section aria-label="My matches">
        <h2>My matches</h2>
        {matches?.length === 0 && <p class="empty">Your bot's matches will appear here.</p>}
        <MatchList matches={matches ?? []} />
        <a class="button more" href={`#/results?game=${game.name}`}>
          My results
        </a>{" "}
        <a class="button more" href={`#/entrants/${entrant}`}>
          All my matches
        </a>
      </section>
      <CopyField
        label="Your private link, to sign in on another device or after signing out"
        text={linkTo(SERVER, token.value!)}
      />
    </Layout>
  );
}

function HandIn({ game, version }: { game: string; version: number }) {
  const { data } = useApi<SubmissionView[]>(`me/${game}/versions`, { live: false });
  const playing = data?.find((one) => one.version === version);
  if (!playing) return null;
  return (
    <p>
      <b>Version {version}</b> plays for you: {LANGUAGES[playing.language].title}, {formatSize(playing.bytes)}.
    </p>
  );
}
