import { randomID } from "../../shared/objects.js";

const waiting = new Map();
let socket;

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
      if (message.welcome) resolve({ ...message.welcome, listen });
      else handle(message);
    };
    socket.onclose = ({ reason }) =>
      (document.body.textContent = reason || "The sandbox has stopped. Start it again and reload.");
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
