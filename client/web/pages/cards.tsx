import "../styles/cards.css";
import { isAddress, type LinkView, linkTo } from "../../../shared/event/links.ts";
import { counted } from "../../../shared/words.ts";
import type { PageProps } from "../app/address.ts";
import { useNews } from "../app/news.ts";
import { SERVER } from "../app/token.ts";
import { useApi } from "../app/use-api.ts";
import { linkAddresses } from "../join/link-address.ts";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { QrCode } from "../ui/qr-code.tsx";

/** Private links to print and cut out: a card for each entrant, or for each member of a team. */
export default function CardsPage({ query }: PageProps) {
  const { data, error } = useApi<LinkView[]>("links");
  const event = useNews().news?.event;
  const [asked, only] = [query.get("address") ?? "", query.get("name")];
  const address = isAddress(asked) ? asked : event && linkAddresses(event.addresses, SERVER)[0];
  const cards = (data ?? [])
    .filter(({ name }) => only === null || name === only)
    .flatMap(({ members, ...link }) => (members.length > 0 ? members : [""]).map((member) => ({ ...link, member })));
  const actions = (
    <div class="row">
      <a class="button" href="#/console?tab=entrants">
        Back to the console
      </a>
      <button type="button" class="primary" disabled={cards.length === 0} onClick={() => print()}>
        Print {counted(cards.length, "card")}
      </button>
    </div>
  );
  return (
    <Layout title="Private links" actions={actions}>
      <Notice>{error?.isFinal ? "This page is for the organiser." : error?.message}</Notice>
      {data && cards.length === 0 && <p class="empty">There is no such link. Close sign-up, and each name gets one.</p>}
      <ul class="link-cards">
        {event && address && cards.map((card, at) => <Card key={at} {...card} title={event.title} address={address} />)}
      </ul>
    </Layout>
  );
}

type CardProps = Record<"title" | "name" | "member" | "address" | "token", string>;

const Card = ({ title, name, member, address, token }: CardProps) => (
  <li>
    <QrCode text={linkTo(address, token)} label={name} />
    <div>
      <small>{title}</small>
      <b>
        <bdi>{name}</bdi>
      </b>
      {member && <bdi>{member}</bdi>}
    </div>
    <code>
      {linkTo(address, "")}
      {/* In groups, to be typed. They are set apart with no space, so that a copy is the link itself. */}
      <span class="token">
        {token.match(/.{1,4}/g)!.map((group, at) => (
          <span key={at}>{group}</span>
        ))}
      </span>
    </code>
    <small class="advice">Scan it, or type it with no spaces. Keep it private.</small>
  </li>
);
