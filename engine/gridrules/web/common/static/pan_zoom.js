// What dragging, pinching and the wheel mean on a map. Points are in the window's pixels.

const DRAG_PIXELS = 8;

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

export class PanZoom {
  /** Whether the last press moved the map, and so is no click. */
  dragged = false;
  /** Where each finger that is down holds the map. */
  #grips = new Map();

  /** `view` has `pan(from, to)` and `zoom(factor, about)`, where a factor above 1 brings the map closer. */
  constructor(view) {
    this.view = view;
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(name, (event) => this.#grips.delete(event.pointerId));
    }
  }

  press(event) {
    if (event.isPrimary) this.#grips.clear();
    this.#grips.set(event.pointerId, pointOf(event));
    this.dragged = this.#grips.size > 1;
  }

  move(event) {
    const from = this.#grips.get(event.pointerId);
    if (!from || !event.buttons) return;
    const to = pointOf(event);
    this.dragged ||= distance(from, to) > DRAG_PIXELS;
    if (!this.dragged) return;
    const other = [...this.#grips.values()].find((grip) => grip !== from);
    this.#grips.set(event.pointerId, to);
    if (!other) this.view.pan(from, to);
    else if (distance(from, other) && distance(to, other)) {
      this.view.zoom(distance(to, other) / distance(from, other), other);
    }
  }

  wheel(event) {
    // Where the page itself scrolls, the wheel is left to it.
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    this.view.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 500), pointOf(event));
  }
}
