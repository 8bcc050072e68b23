import { expect, test } from "vitest";
import { linkAddresses } from "../../../../client/web/join/link-address.ts";

const [LAN, LOCAL, PROXY] = ["http://192.168.1.20:2567", "http://localhost:2567", "https://school.example/ringside"];

test.for([
  ["the network's, from a console on localhost", [LAN, LOCAL], LOCAL, LAN],
  ["that of a proxy which only the console knows of", [LAN, LOCAL], PROXY, PROXY],
  ["the one that the server was told", [PROXY], LAN, PROXY],
  ["the one that the console is known to reach", ["http://172.17.0.2:2567", LOCAL], LAN, LAN],
  ["localhost, if there is no other", [LOCAL], LOCAL, LOCAL],
])("links carry %s", ([, addresses, here, best]) => {
  expect(linkAddresses(addresses, here)[0]).toBe(best);
});
