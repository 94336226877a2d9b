// @ts-check
// Where the user is looking. Axes stay put until the data is another, or points leave the picture.

/** @import { PartHost } from "../host/interface.js" */
/** @import { Figure, Trace } from "./looks.js" */
/** @import { Drawn } from "./patch.js" */
/** @typedef {{ left: number, right: number, bottom: number, top: number }} Box */
/** @typedef {Record<string, { x: number, y: number, z: number }>} Camera */

/** @type {WeakMap<PartHost, Map<string, View>>} */
const VIEWS = new WeakMap(); // of each host

/** @param {Box} inner @param {Box} outer */
const within = (inner, outer) =>
  inner.left >= outer.left && inner.right <= outer.right && inner.bottom >= outer.bottom && inner.top <= outer.top;

/** The camera, moved round the upright axis and then up, short of the poles. @param {Camera} camera @param {number[]} angles */
function turned(camera, [round, up]) {
  if (!round && !up) return camera;
  const { eye, center = { x: 0, y: 0, z: 0 } } = camera;
  const [x, y, z] = [eye.x - center.x, eye.y - center.y, eye.z - center.z];
  const [distance, bearing] = [Math.hypot(x, y, z), Math.atan2(y, x) + round];
  const height = Math.max(-1.5, Math.min(1.5, Math.asin(z / distance) + up));
  const level = distance * Math.cos(height);
  return { ...camera, eye: { x: center.x + level * Math.cos(bearing), y: center.y + level * Math.sin(bearing), z: center.z + distance * Math.sin(height) } };
}

export class View {
  adding = 1; // the class of the next point
  /** @type {number[][] | undefined} Of the x and y axes. */
  ranges;
  /** @type {Camera | undefined} */
  camera;
  /** Radians round and up, which keys have asked for since the last drawing. */
  turning = [0, 0];
  /** @type {string | undefined} The last request for shading. */
  asked;

  /** @param {PartHost} host @param {string} key @param {string} opening */
  constructor(host, key, opening) {
    this.host = host;
    this.key = key;
    this.opening = opening;
  }

  /**
   * A view outlives its node, but not the opening of a lesson's step.
   * @param {PartHost} host @param {string} key @param {string} opening
   */
  static of(host, key, opening) {
    /** @type {Map<string, View>} */
    const views = VIEWS.get(host) ?? new Map();
    const name = opening ? `lesson ${key}` : key;
    const kept = views.get(name);
    const view = kept && kept.opening === opening ? kept : new View(host, key, opening);
    VIEWS.set(host, views.set(name, view));
    return view;
  }

  reset() {
    this.ranges = this.camera = this.asked = undefined;
    this.isMoved = false;
  }

  /**
   * Writes the remembered ranges or camera into a layout that is about to be drawn.
   * @param {Figure["layout"]} layout @param {Drawn} plot @param {Box | null} extent @param {Trace} [handles]
   */
  apply(layout, plot, extent, handles) {
    const isSame = layout.uirevision === this.revision;
    if (!isSame) this.reset();
    this.revision = layout.uirevision;
    if (layout.scene) {
      // Plotly does not record a zoom by wheel, so ask the scene itself.
      const live = isSame && this.camera && plot._fullLayout?.scene?._scene?.getCamera();
      const { eye } = layout.scene.camera; // a narrow plot needs a longer view, or it cuts the axes' titles
      for (const axis in eye) eye[axis] *= Math.max(1, (1.3 * layout.height) / layout.width);
      layout.scene.camera = this.camera = turned(live || this.camera || layout.scene.camera, this.turning);
      this.turning = [0, 0];
      delete layout.uirevision;
    } else if (extent) {
      const shown = this.shown(plot);
      /** @param {number} x @param {number} i */
      const isHidden = (x, i) => shown && !within({ left: x, right: x, bottom: handles?.y[i], top: handles?.y[i] }, shown);
      if (!(this.hadHandles && this.isMoved) && handles?.x.some(isHidden)) this.reset();
      this.hadHandles = Boolean(handles);
      if (!this.isMoved && shown && !within(extent, shown)) this.ranges = undefined;
      // Standardising drawn points changes their shape at each step of a drag, but the axes must stay.
      const { scaleanchor, scaleratio } = layout.yaxis;
      if (this.host.isHolding) Object.assign(layout.yaxis, this.shape);
      else this.shape = { scaleanchor, scaleratio };
      this.ranges ??= [layout.xaxis.range, layout.yaxis.range];
      [layout.xaxis.range, layout.yaxis.range] = structuredClone(this.ranges);
      delete layout.uirevision;
    }
  }

  /** @param {number} round @param {number} up */
  turn(round, up) {
    this.turning = [this.turning[0] + round, this.turning[1] + up];
  }

  /** @param {number[][]} ranges */
  move(ranges) {
    this.ranges = ranges;
    this.isMoved = true;
  }

  /** @param {Drawn} plot @returns {Box | null} */
  shown(plot) {
    const { xaxis, yaxis } = plot._fullLayout ?? {};
    if (!xaxis) return null;
    return { left: xaxis.range[0], right: xaxis.range[1], bottom: yaxis.range[0], top: yaxis.range[1] };
  }

  /**
   * The shading is a grid over a box. Ask for another when the view leaves it, or would show its cells.
   * @param {Drawn} plot @param {Box} cover
   */
  askToCover(plot, cover) {
    const shown = this.shown(plot);
    if (!shown) return;
    const isFine = 2.2 * (shown.right - shown.left) > cover.right - cover.left &&
      2.2 * (shown.top - shown.bottom) > cover.top - cover.bottom;
    const question = JSON.stringify([shown, cover]);
    if ((within(shown, cover) && isFine) || question === this.asked) return;
    this.asked = question;
    this.host.look(this.key, [this.revision, shown.left, shown.right, shown.bottom, shown.top]);
  }
}
