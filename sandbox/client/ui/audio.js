// Sound, on three channels that each have their own volume. Nothing plays before the user's first click or key.
import { complain, strict } from "../core/strict.js";

const CHANNELS = {
  music: "globalPlaylistVolume",
  environment: "globalAmbientVolume",
  interface: "globalInterfaceVolume",
};

/** @type {Map<AudioContext, GainNode>} */
const sliders = new Map();
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
let lastId = 0;

export class Sound {
  id = ++lastId;
  /** @type {AudioBuffer | undefined} */
  buffer;
  /** @type {{ source: AudioBufferSourceNode, gain: GainNode } | undefined} */
  #nodes;

  /** @param {string} src @param {{ context?: AudioContext }} options */
  constructor(src, { context = game.audio.music } = {}) {
    if (!context) throw new Error("There is no audio context before the user's first click or key.");
    this.src = src;
    this.context = context;
  }

  get playing() {
    return game.audio.playing.has(this.id);
  }

  get loop() {
    return this.#nodes?.source.loop ?? false;
  }

  async load() {
    const decode = async () => this.context.decodeAudioData(await (await fetch(this.src)).arrayBuffer());
    if (!buffers.has(this.src)) buffers.set(this.src, decode());
    this.buffer = await buffers.get(this.src);
    return this;
  }

  async play({ volume = 1, loop = false } = {}) {
    const { context, buffer } = this;
    if (!buffer) complain(`${this.src} was played before it had loaded.`);
    if (!buffer || this.playing) return this;
    const [source, gain] = [
      new AudioBufferSourceNode(context, { buffer, loop }),
      new GainNode(context, { gain: volume }),
    ];
    source.connect(gain).connect(sliders.get(context) ?? context.destination);
    source.onended = () => game.audio.playing.delete(this.id);
    source.start();
    this.#nodes = { source, gain };
    game.audio.playing.set(this.id, this);
    return this;
  }

  async stop({ fade = 0 } = {}) {
    const end = this.context.currentTime + fade / 1000;
    this.#nodes?.gain.gain
      .setValueAtTime(this.#nodes.gain.gain.value, this.context.currentTime)
      .linearRampToValueAtTime(0, end);
    this.#nodes?.source.stop(end);
    game.audio.playing.delete(this.id);
    return this;
  }
}

export function makeAudio(settings) {
  /** @type {Partial<Record<keyof typeof CHANNELS, AudioContext>>} */
  const contexts = {};
  const setVolumes = () => {
    for (const [name, context] of Object.entries(contexts))
      sliders.get(context)?.gain.setValueAtTime(settings.get("core", CHANNELS[name]), 0);
  };
  for (const key of Object.values(CHANNELS)) settings.register("core", key, { default: 0.5, onChange: setVolumes });
  /** A context costs a thread, so each is made when it is first wanted. */
  const channel = (name) => {
    if (audio.locked || contexts[name]) return contexts[name];
    const context = (contexts[name] = new AudioContext());
    const slider = new GainNode(context);
    slider.connect(context.destination);
    sliders.set(context, slider);
    setVolumes();
    return context;
  };
  const gesture = new Promise((done) => {
    for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, done, { once: true, capture: true });
  });
  const audio = {
    locked: true,
    unlock: gesture.then(() => void (audio.locked = false)),
    /** @type {Map<number, Sound>} */
    playing: new Map(),
    get music() {
      return channel("music");
    },
    get environment() {
      return channel("environment");
    },
    get interface() {
      return channel("interface");
    },
    /** @param {string} src @param {{ context?: AudioContext, volume?: number, loop?: boolean }} options */
    async play(src, { context, ...options } = {}) {
      await audio.unlock;
      return (await new Sound(src, { context }).load()).play(options);
    },
  };
  return strict("game.audio", audio);
}
