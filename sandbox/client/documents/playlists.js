// A playlist records what is playing. The sandbox makes no sound for it.
import { EmbeddedCollectionField } from "../data/collection.js";
import { Document } from "./document.js";
import { boolean, filed, text } from "./schema.js";

export class PlaylistSound extends Document {
  static documentName = "PlaylistSound";

  static defineSchema = () => ({ ...filed(), path: text(), playing: boolean() });
}

export class Playlist extends Document {
  static documentName = "Playlist";

  static defineSchema = () => ({
    ...filed(),
    playing: boolean(),
    sounds: new EmbeddedCollectionField("PlaylistSound"),
  });
}
