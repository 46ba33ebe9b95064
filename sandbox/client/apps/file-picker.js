async function post(action, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, userId: game.userId })) body.set(name, value);
  const response = await fetch(action, { method: "POST", body });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

async function ask(action, source, target) {
  const answer = await post(action, { source, target });
  if (answer.status === "error") throw new Error(answer.message);
  return answer;
}

export class FilePicker {
  static implementation = FilePicker;

  static browse(source, target) {
    return ask("browse", source, target);
  }

  /** It makes one folder, and rejects if that is there already or its parent is not. */
  static async createDirectory(source, target) {
    return (await ask("createDirectory", source, target)).path;
  }

  /** It never rejects: a refusal gives `{ status: "error" }`, and a request that fails gives false. */
  static async upload(source, target, upload, _body = {}, { notify = true } = {}) {
    const answer = await post("upload", { source, target, upload }).catch(() => false);
    if (answer.status !== "success") ui.notifications.error(answer.message ?? "The upload failed.", { console: false });
    else if (notify) ui.notifications.info(answer.message, { console: false });
    return answer;
  }

  constructor(options) {
    this.options = options;
  }

  async browse() {
    const path = prompt("The picture's path or address", this.options.current);
    if (path) this.options.callback(path);
  }

  render() {
    return this.browse();
  }
}
