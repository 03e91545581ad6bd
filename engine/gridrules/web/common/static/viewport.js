// Which part of the board is in view. Boxes are in the picture's own units.

const MARGIN = 16;
const DRAG_PIXELS = 8;
const NARROWEST = 120;

export class Viewport {
  /** Whether the pointer's last press moved the board, and so is no click. */
  dragged = false;

  constructor(frame) {
    // Each finger that is down, with the spot of the board that it holds.
    const grips = new Map();
    const hold = ({ clientX: x, clientY: y }) => ({ x, y, from: { x, y }, at: this.point(x, y) });
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) grips.clear();
      if (this.picture) grips.set(event.pointerId, hold(event));
      this.dragged = grips.size > 1;
    });
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => grips.delete(event.pointerId));
    frame.addEventListener("pointermove", (event) => {
      const grip = grips.get(event.pointerId);
      if (!grip || !event.buttons) return;
      const other = [...grips.values()].find((each) => each !== grip);
      const before = other && distance(grip, other);
      Object.assign(grip, { x: event.clientX, y: event.clientY });
      this.dragged ||= distance(grip, grip.from) > DRAG_PIXELS;
      if (other) {
        if (before && distance(grip, other)) this.zoom(before / distance(grip, other), this.point(other.x, other.y));
        for (const each of grips.values()) each.at = this.point(each.x, each.y);
      } else if (this.dragged) {
        const at = this.point(grip.x, grip.y);
        this.set({ ...this.box, x: this.box.x + grip.at.x - at.x, y: this.box.y + grip.at.y - at.y });
      }
    });
    const onWheel = (event) => {
      // Where the page itself scrolls, the wheel is left to it.
      if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
      event.preventDefault();
      this.zoom(Math.exp(Math.max(-100, Math.min(100, event.deltaY)) / 500), this.point(event.clientX, event.clientY));
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
  }

  /** Take over a new picture. The view stays where it was, unless the zone is another. */
  show(picture, citiesInPlay, isNewZone) {
    const { x, y, width, height } = picture.viewBox.baseVal;
    Object.assign(this, { picture, citiesInPlay, whole: { x, y, width, height } });
    if (isNewZone) this.fitZone();
    else this.set(this.box);
  }

  get aspect() {
    return this.box.width / this.box.height;
  }

  fitWhole() {
    this.set(this.whole);
  }

  fitZone() {
    this.set(this.citiesInPlay.length ? this.around(this.citiesInPlay) : this.whole);
  }

  zoom(factor, about = centre(this.box)) {
    const { x, y, width, height } = this.box;
    if (factor < 1 ? width < NARROWEST : width > 1.5 * this.whole.width) return;
    const corner = { x: about.x + (x - about.x) * factor, y: about.y + (y - about.y) * factor };
    this.set({ ...corner, width: width * factor, height: height * factor });
  }

  /** Put the element in the middle, at least so many pixels wide. */
  closeUp(element, pixels) {
    const [{ x, y }, { width }] = [
      centre(this.around([element])),
      element.querySelector(".card").getBoundingClientRect(),
    ];
    const factor = Math.min(1, width / pixels);
    const size = { width: this.box.width * factor, height: this.box.height * factor };
    this.set({ ...size, x: x - size.width / 2, y: y - size.height / 2 });
  }

  bringIn(element) {
    const [inner, outer] = [element.getBoundingClientRect(), this.picture.getBoundingClientRect()];
    if (
      inner.left >= outer.left &&
      inner.right <= outer.right &&
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom
    )
      return;
    const { x, y } = centre(this.around([element]));
    this.set({ ...this.box, x: x - this.box.width / 2, y: y - this.box.height / 2 });
  }

  around(elements) {
    const edges = elements.map((element) => element.getBoundingClientRect());
    const least = (side) => Math.min(...edges.map((edge) => edge[side]));
    const most = (side) => Math.max(...edges.map((edge) => edge[side]));
    const [low, high] = [this.point(least("left"), least("top")), this.point(most("right"), most("bottom"))];
    return {
      x: low.x - MARGIN,
      y: low.y - MARGIN,
      width: high.x - low.x + 2 * MARGIN,
      height: high.y - low.y + 2 * MARGIN,
    };
  }

  point(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.picture.getScreenCTM().inverse());
  }

  set(box) {
    this.box = box;
    this.picture.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  }
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
