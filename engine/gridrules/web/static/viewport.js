// Which part of the board is in view. Boxes are in the picture's own units.

const MARGIN = 16;
const DRAG_PIXELS = 6;
const NARROWEST = 120;

export class Viewport {
  /** Whether the pointer's last press moved the board, and so is no click. */
  dragged = false;

  constructor(frame) {
    let grip = null;
    frame.addEventListener("pointerdown", (event) => {
      this.dragged = false;
      grip = this.picture && { at: this.point(event.clientX, event.clientY), x: event.clientX, y: event.clientY };
    });
    frame.addEventListener("pointermove", (event) => {
      if (!event.buttons) grip = null;
      if (!grip || !event.isPrimary) return;
      this.dragged ||= Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > DRAG_PIXELS;
      const at = this.point(event.clientX, event.clientY);
      if (this.dragged) this.set({ ...this.box, x: this.box.x + grip.at.x - at.x, y: this.box.y + grip.at.y - at.y });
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

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
