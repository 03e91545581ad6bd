// Which part of the board is in view. Boxes are in the picture's own units.

import { PanZoom } from "./pan_zoom.js";

const MARGIN = 16;
const NARROWEST = 120;

export class Viewport {
  picture;
  citiesInPlay;
  whole;
  box;

  constructor(frame) {
    this.gestures = new PanZoom({
      pan: (from, to) => this.picture && this.pan(this.point(from.x, from.y), this.point(to.x, to.y)),
      zoom: (factor, { x, y }) => this.picture && this.zoom(1 / factor, this.point(x, y)),
    });
    frame.addEventListener("pointerdown", (event) => this.gestures.press(event));
    frame.addEventListener("pointermove", (event) => this.gestures.move(event));
    frame.addEventListener("wheel", (event) => this.gestures.wheel(event), { passive: false });
  }

  /** Whether the pointer's last press moved the board, and so is no click. */
  get dragged() {
    return this.gestures.dragged;
  }

  pan(from, to) {
    this.set({ ...this.box, x: this.box.x + from.x - to.x, y: this.box.y + from.y - to.y });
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

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
