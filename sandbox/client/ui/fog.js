// Covers what is out of sight. What has been seen stays dimly visible until the page is reloaded.
import { element } from "../core/strict.js";

/** The fog is painted coarsely and stretched, which is cheap and softens its edges. */
const LONGEST_SIDE = 1000;
const [DIM, REMEMBERED] = [0.7, 0.3];

const pathOf = (polygon) => new Path2D(`M${polygon.join(" ")}Z`);

function sheetFor({ width, height }) {
  const scale = Math.min(0.25, LONGEST_SIDE / Math.max(width, height));
  const sheet = element("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const pen = sheet.getContext("2d");
  pen.scale(sheet.width / width, sheet.height / height);
  return pen;
}

function paintGlow(pen, { at: [x, y], inner, radius, polygon }) {
  const shade = pen.createRadialGradient(x, y, 0, x, y, radius);
  shade.addColorStop(0, `rgb(0 0 0 / ${inner ? 1 : DIM})`);
  shade.addColorStop((inner / radius) * 0.9, `rgb(0 0 0 / ${inner ? 1 : DIM})`);
  shade.addColorStop(0.95, `rgb(0 0 0 / ${DIM})`);
  shade.addColorStop(1, "transparent");
  pen.fillStyle = shade;
  pen.fill(pathOf(polygon));
}

/** For each scene, three sheets, and the sight that they were last painted for. */
const fogs = new WeakMap();

export function fogOver(scene, sight) {
  const { width, height } = scene.dimensions;
  if (fogs.get(scene)?.size !== `${width} ${height}`)
    fogs.set(scene, { size: `${width} ${height}`, pens: [1, 2, 3].map(() => sheetFor({ width, height })) });
  const kept = fogs.get(scene);
  const [seen, explored, fog] = kept.pens;
  if (kept.sight === sight) return fog.canvas;
  kept.sight = sight;

  const lay = (pen, { canvas: sheet }, globalCompositeOperation, globalAlpha = 1) =>
    Object.assign(pen, { globalCompositeOperation, globalAlpha }).drawImage(sheet, 0, 0, width, height);
  const views = new Path2D();
  for (const view of sight.views) views.addPath(pathOf(view));
  seen.clearRect(0, 0, width, height);
  seen.save();
  seen.clip(views);
  if (sight.isDaylit) seen.fillRect(0, 0, width, height);
  for (const glow of sight.glows) paintGlow(seen, glow);
  seen.restore();
  lay(explored, seen, "source-over");

  Object.assign(fog, { globalCompositeOperation: "source-over", globalAlpha: 1 }).fillRect(0, 0, width, height);
  lay(fog, explored, "destination-out", REMEMBERED);
  lay(fog, seen, "destination-out");
  return Object.assign(fog.canvas, { className: "fog" });
}
