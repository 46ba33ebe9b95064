import { randomID } from "../../shared/objects.js";

const waiting = new Map();
let socket;
/** The server's number for this tab, and how many of its messages have arrived. */
const tab = { number: 0, received: 0 };

/** Joins the server. `receive` handles each later message, and its result answers the request that caused it. */
export function connect(user) {
  socket = new WebSocket(`ws://${location.host}/?user=${encodeURIComponent(user)}`);
  const backlog = [];
  let handle = (message) => backlog.push(message);
  const listen = (receive) => {
    handle = (message) => {
      const request = waiting.get(message.id);
      waiting.delete(message.id);
      if (message.error) {
        console.error(message.error);
        ui.notifications.error(message.error, { console: false });
        return request.reject(new Error(message.error));
      }
      const result = receive(message);
      request?.resolve(result);
    };
    backlog.forEach(handle);
  };
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      tab.received++;
      if (!message.welcome) return handle(message);
      tab.number = message.tabNumber;
      resolve({ ...message.welcome, listen });
    };
    socket.onclose = ({ reason }) =>
      (document.body.textContent = reason || "The sandbox has stopped. Start it again and reload.");
  });
}

/** For tests. Resolves once this tab has handled its share of `sent`, the server's count of messages by tab. */
export async function catchUp(sent) {
  while (tab.received < sent[tab.number] && socket.readyState === WebSocket.OPEN)
    await new Promise((next) => {
      for (const event of ["message", "close"]) socket.addEventListener(event, next, { once: true });
    });
}

export function send(operation) {
  const id = randomID();
  socket.send(JSON.stringify({ id, operation }));
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** `game.socket`. What is emitted reaches every other client. */
export function makeSocket() {
  const listeners = [];
  return {
    on: (name, callback) => listeners.push({ name, callback }),
    emit: (name, data) => socket.send(JSON.stringify({ emitted: { name, data } })),
    _receive({ name, data }, userId) {
      for (const listener of listeners) if (listener.name === name) listener.callback(data, userId);
    },
  };
}
