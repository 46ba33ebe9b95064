import { expect, test } from "./support/fixtures.js";

const SLOW_MS = 300;

test("a seat on a slow line reads all that another has seen, and isn't left waiting by a line that closes", async ({
  gm,
  join,
}) => {
  // A locale gets the seat a tab of its own, which no later test inherits with its slow line.
  const p1 = await join("Player1", { locale: "en-US" });
  let line;
  let isDeaf = false;
  await p1.page.routeWebSocket(/Player1/, (socket) => {
    line = socket;
    socket.connectToServer().onMessage((json) => isDeaf || setTimeout(() => socket.send(json), SLOW_MS));
  });
  await p1.reload();

  await gm.run(() => t.party().update({ name: "The Latecomers" }));
  expect(await p1.run(() => t.party().name)).toBe("The Latecomers");

  isDeaf = true;
  await gm.run(() => t.party().update({ name: "The Unheard" }));
  const name = p1.run(() => t.party().name);
  await line.close();
  expect(await name).toBe("The Latecomers");
});
