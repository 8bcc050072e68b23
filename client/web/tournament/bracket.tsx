import { type CardOptions, ContestCard } from "./contest-card.tsx";
import { CARD, type Node, type Tree } from "./tree.ts";

const em = (length: number) => `${length}em`;

/** One tree of a bracket. It scales with the font. */
export function Bracket({ tree, options }: { tree: Tree; options: CardOptions }) {
  const { titles, nodes, cardWidth, width, height } = tree;
  return (
    <div class="bracket" style={{ width: em(width), height: em(height) }}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={nodes.flatMap((node) => node.feeders.map((feeder) => lineOf(feeder, node, cardWidth))).join("")} />
      </svg>
      {titles.map((title, column) => (
        <h3 key={title} style={{ left: em(column * (cardWidth + CARD.gapX)), width: em(cardWidth) }}>
          {title}
        </h3>
      ))}
      {nodes.map(({ contest, x, y }) => (
        <div key={contest.id} style={{ left: em(x), top: em(y), width: em(cardWidth), height: em(CARD.height) }}>
          <ContestCard contest={contest} options={options} />
        </div>
      ))}
    </div>
  );
}

function lineOf(from: Node, to: Node, cardWidth: number): string {
  const [middle, bend] = [CARD.height / 2, to.x - CARD.gapX / 2];
  return `M${from.x + cardWidth} ${from.y + middle}H${bend}V${to.y + middle}H${to.x}`;
}
