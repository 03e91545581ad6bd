// The view on the map, and what the pointer's gestures mean there.

import { $, svg, update } from "../../common/static/dom.js";
import { distance, PanZoom, pointOf } from "../../common/static/pan_zoom.js";
import { ask } from "../../common/static/server.js";
import { mapDrawing, RADIUS } from "./map_drawing.js";
import { projection } from "./projection.js";
import { crosses, peaks } from "./ridge_shapes.js";

const MARGIN = 46;
const DRAG_PIXELS = 4;
const ARROWS = {
  ArrowLeft: { x: -8, y: 0 },
  ArrowRight: { x: 8, y: 0 },
  ArrowUp: { x: 0, y: -8 },
  ArrowDown: { x: 0, y: 8 },
};

const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });
const minus = (one, other) => ({ x: one.x - other.x, y: one.y - other.y });
const onCanvas = (point) => minus(point, $("canvas").getBoundingClientRect());

function bounds(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export class MapCanvas {
  data;
  state;
  projection;
  /** Each city's point on the flat map. */
  points = new Map();
  unplaced;
  /** The outlines of real land, as a path. */
  land;
  /** How the flat map is scaled and shifted onto the canvas. */
  view;
  isMoved = false;
  gesture;

  /** `on` has `click(city)`, `clickGround(position)`, `move(positions)`, `join(a, b)` and `paint(cities)`. */
  constructor(on) {
    this.on = on;
    this.panZoom = new PanZoom({
      pan: (from, to) => this.look({ ...this.view, ...plus(this.view, minus(to, from)) }),
      zoom: (factor, about) => this.zoom(factor, onCanvas(about)),
    });
    new ResizeObserver(() => this.isMoved || this.fit()).observe($("screen"));
  }

  element(data, state) {
    const isOtherMap = this.data?.on_globe !== data.on_globe || !data.cities.some(({ name }) => this.points.has(name));
    if (isOtherMap && data !== this.data) {
      Object.assign(this, { projection: projection(data), view: null, isMoved: false, land: null });
      if (data.on_globe) this.fetchLand(this.projection);
    }
    if (data !== this.data) this.place(data);
    Object.assign(this, { data, state });
    // Only a canvas that is on the page has a size to fit the map to.
    if (!this.view) queueMicrotask(() => this.fit());
    const handlers = {
      onpointerdown: (event) => this.press(event),
      onpointermove: (event) => this.drag(event),
      onpointerup: (event) => this.release(event),
      onpointercancel: () => Object.assign(this, { gesture: null }),
      onkeydown: (event) => event.target.dataset.city && this.key(event, event.target.dataset.city),
      onwheel: (event) => this.view && this.panZoom.wheel(event),
    };
    const look = { id: "canvas", class: "canvas", role: "group", "aria-label": "The map" };
    return svg("svg", { ...look, ...handlers }, this.layers());
  }

  layers() {
    if (!this.view) return null;
    const { scale, x, y } = this.view;
    const land = this.land && [
      svg("rect", { class: "sea", width: "100%", height: "100%" }),
      svg("path", { class: "land", d: this.land, transform: `translate(${x} ${y}) scale(${scale})` }),
    ];
    const spot = this.state.spot && this.onScreen(this.projection.flat(this.state.spot));
    const ridges = [...this.data.ridges.map(({ through }) => through), this.state.ridge].map((through) =>
      svg("path", { class: "peaks", d: peaks(through.map(this.projection.flat).map(this.onScreen)) }),
    );
    return [land, ridges, mapDrawing(this.data, this.state, this.gesture, this.at, spot)];
  }

  draw() {
    if ($("canvas")) update($("canvas"), this.layers());
  }

  async fetchLand(projection) {
    const { outlines } = await ask("land").catch(() => ({ outlines: [] }));
    if (!outlines.length || projection !== this.projection) return;
    const corners = (ring) => ring.map(([lon, lat]) => projection.flat({ lon, lat })).map(({ x, y }) => `${x},${y}`);
    this.land = outlines.map((ring) => `M${corners(ring).join("L")}Z`).join("");
    this.draw();
  }

  /** Cities without a position wait in a ring round the others. */
  place({ cities }) {
    this.points = new Map(cities.map((city) => [city.name, this.projection.flat(city)]));
    this.unplaced = cities.filter((city) => !this.points.get(city.name)).map((city) => city.name);
    const known = [...this.points.values()].filter(Boolean);
    const { left, top, right, bottom } =
      known.length > 1 ? bounds(known) : { left: 0, top: 0, right: 700, bottom: 700 };
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const reach = Math.hypot(right - left, bottom - top) / 2;
    for (const [at, name] of this.unplaced.entries()) {
      const angle = (2 * Math.PI * at) / this.unplaced.length;
      this.points.set(name, plus(centre, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }));
    }
  }

  look(view, isMoved = true) {
    Object.assign(this, { view, isMoved });
    this.draw();
  }

  fit() {
    if (!$("canvas") || !this.points.size) return;
    const { width, height } = $("canvas").getBoundingClientRect();
    const { left, top, right, bottom } = bounds([...this.points.values()]);
    const scale = Math.min((width - 3 * MARGIN) / (right - left || 1), (height - 1.5 * MARGIN) / (bottom - top || 1));
    this.look({ scale, x: (width - (left + right) * scale) / 2, y: (height - (top + bottom) * scale) / 2 }, false);
  }

  zoom(factor, { x, y } = { x: $("canvas").clientWidth / 2, y: $("canvas").clientHeight / 2 }) {
    const { view } = this;
    this.look({ scale: view.scale * factor, x: x - (x - view.x) * factor, y: y - (y - view.y) * factor });
  }

  onScreen = ({ x, y }) => ({ x: x * this.view.scale + this.view.x, y: y * this.view.scale + this.view.y });
  onMap = ({ x, y }) => ({ x: (x - this.view.x) / this.view.scale, y: (y - this.view.y) / this.view.scale });
  at = (city) => this.onScreen(this.points.get(city));

  nearest(point) {
    const away = (city) => distance(this.at(city.name), point);
    return this.data.cities.reduce((one, other) => (away(other) < away(one) ? other : one), this.data.cities[0]);
  }

  nearestTo = (position) => this.nearest(this.onScreen(this.projection.flat(position)));

  cityAt(point) {
    const name = this.nearest(point)?.name;
    return name && distance(this.at(name), point) <= RADIUS + 3 ? name : undefined;
  }

  press(event) {
    if (event.button || !this.view) return;
    const from = onCanvas(pointOf(event));
    const { city, link } = this.state.tool === "ridge" ? {} : this.thingsUnder(event);
    this.gesture = { from, city, link, origin: city && this.at(city), painted: new Set([city]) };
    if (!city) this.panZoom.press(event);
    $("canvas").setPointerCapture(event.pointerId);
  }

  thingsUnder(event) {
    return {
      city: this.cityAt(onCanvas(pointOf(event))) ?? event.target.closest("[data-city]")?.dataset.city,
      link: this.data.links[event.target.closest("[data-link]")?.dataset.link],
    };
  }

  drag(event) {
    this.panZoom.move(event);
    const { gesture } = this;
    const to = onCanvas(pointOf(event));
    if (!gesture?.city || (!gesture.to && distance(to, gesture.from) < DRAG_PIXELS)) return;
    gesture.to = to;
    if (this.state.tool === "paint") gesture.painted.add(this.cityAt(to) ?? gesture.city);
    else if (this.state.tool !== "link") this.points.set(gesture.city, this.draggedTo(gesture));
    this.draw();
  }

  draggedTo = ({ origin, from, to }) => this.onMap(plus(origin, minus(to, from)));

  release(event) {
    const { gesture, on } = this;
    if (!gesture) return;
    this.gesture = null;
    if (gesture.city) this.releaseCity(gesture, this.cityAt(onCanvas(pointOf(event))));
    else if (this.panZoom.dragged) this.draw();
    else if (gesture.link && this.state.tool !== "add") on.join(gesture.link.a, gesture.link.b);
    else on.clickGround(this.projection.position(this.onMap(gesture.from)));
  }

  releaseCity(gesture, target) {
    const { city } = gesture;
    if (this.state.tool === "paint") this.on.paint([...gesture.painted]);
    else if (!gesture.to) this.on.click(city);
    else if (this.state.tool !== "link") this.sendPosition(city, this.draggedTo(gesture));
    else if (target && target !== city) this.on.join(city, target);
    else this.draw();
  }

  key(event, city) {
    if (event.key === "Enter") this.releaseCity({ city, painted: [city] });
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    this.sendPosition(city, this.onMap(plus(this.at(city), ARROWS[event.key])));
  }

  /** On a map without any positions, the first move fixes them all. */
  sendPosition(city, point) {
    this.points.set(city, point);
    const names = this.unplaced.length === this.points.size ? [city, ...this.unplaced] : [city];
    this.on.move(Object.fromEntries(names.map((name) => [name, this.projection.position(this.points.get(name))])));
  }

  /** What the map's other links suggest for one of this length, with the ridges in its way. */
  suggestedCost(a, b) {
    const length = (link) => distance(this.points.get(link.a), this.points.get(link.b));
    const total = (measure) => this.data.links.reduce((sum, link) => sum + measure(link), 0);
    const usual = total(length) ? Math.round((length({ a, b }) * total((link) => link.cost)) / total(length)) : 10;
    const isInTheWay = ({ through }) =>
      crosses(through.map(this.projection.flat), this.points.get(a), this.points.get(b));
    return this.data.ridges.filter(isInTheWay).reduce((sum, ridge) => sum + ridge.cost, usual);
  }
}
