// Each part's id says what and where it is, so that an edited plan gives the same ids for what hasn't changed.
import type { Square } from "./plan";

export const partId = (kind: string, ...numbers: number[]): string =>
  `jrpg${kind}${numbers.map((number) => number.toString(36).padStart(2, "0")).join("")}`.padEnd(16, "0");

export const roomPartId = (kind: "Room" | "Page" | "Note", room: number): string =>
  partId(kind, Math.floor(room / 1000), room % 1000);

export const isPlannedPart = (id: string): boolean => id.startsWith("jrpg");
export const chestTileId = ({ x, y }: Square): string => partId("Chest", x, y);
export const roomRegionId = (room: number): string => roomPartId("Room", room);
