import { randomInt } from "node:crypto";

// Any pair of these can go on a projector in a school. There are more pairs than there can be pickers.

const ADJECTIVES =
  `Agile Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Crafty Dapper Daring Eager Fancy
  Fearless Fleet Frosty Gentle Golden Grand Happy Hardy Jolly Keen Lively Loyal Lucky Lunar Mellow Merry Mighty Nimble
  Noble Patient Plucky Proud Quick Quiet Rapid Royal Silver Snowy Steady Sunny Swift Wise`.split(/\s+/);

const ANIMALS = `Alpaca Badger Bison Cheetah Condor Cricket Dingo Dolphin Eagle Falcon Ferret Finch Firefly Fox Gazelle
  Gecko Giraffe Hare Hawk Hedgehog Heron Ibex Jaguar Kestrel Koala Lark Leopard Llama Lynx Magpie Marmot Meerkat Moose
  Narwhal Newt Ocelot Octopus Orca Osprey Otter Owl Panda Pelican Penguin Puffin Raven Tiger Wombat`.split(/\s+/);

const NICKNAMES = ADJECTIVES.flatMap((adjective) => ANIMALS.map((animal) => `${adjective} ${animal}`));

export function newNickname(taken: ReadonlySet<string>): string {
  const free = NICKNAMES.filter((nickname) => !taken.has(nickname));
  return free[randomInt(free.length)]!;
}
