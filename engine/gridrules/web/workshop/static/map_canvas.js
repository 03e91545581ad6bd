// The view on the map, and what the pointer's gestures mean there.

import { distance, mapDrawing, RADIUS } from "./map_drawing.js";
import { ask, fill, svg } from "./widgets.js";

const MARGIN = 46;
const DRAG_PIXELS = 4;
const ARROWS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };

const rounded = (value, digits) => Number(value.toFixed(digits));
const plus = ([ax, ay], [bx, by]) => [ax + bx, ay + by];

/** Between a city's own coordinates and flat ones, with y downwards. */
function projection({ on_globe: onGlobe, cities }) {
  if (!onGlobe) {
    const known = cities.filter((city) => city.x !== null).flatMap((city) => [city.x, city.y]);
    const digits = known.length && Math.max(...known) - Math.min(...known) < 200 ? 2 : 0;
    return {
      flat: (city) => (city.x === null ? null : [city.x, city.y]),
      position: ([x, y]) => ({ x: rounded(x, digits), y: rounded(y, digits) }),
    };
  }
  const placed = cities.filter((city) => city.lat !== null);
  const middle = placed[0].lon;
  const latitude = placed.reduce((sum, city) => sum + city.lat, 0) / placed.length;
  const squeeze = Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
  const wrapped = (lon) => ((((lon + 180) % 360) + 360) % 360) - 180;
  return {
    flat: (city) => (city.lat === null ? null : [wrapped(city.lon - middle) * squeeze, -city.lat]),
    position: ([x, y]) => ({
      lat: rounded(Math.max(-90, Math.min(90, -y)), 3),
      lon: rounded(wrapped(x / squeeze + middle), 3),
    }),
  };
}

function bounds(points) {
  const along = (axis) => points.map((point) => point[axis]);
  return [Math.min(...along(0)), Math.min(...along(1)), Math.max(...along(0)), Math.max(...along(1))];
}

export class MapCanvas {
  /** `on` has `click(city)`, `clickGround(position)`, `move(positions)`, `join(a, b)` and `paint(cities)`. */
  constructor(on) {
    this.on = on;
    this.element = svg("svg", {
      class: "canvas",
      role: "group",
      "aria-label": "The map",
      onpointerdown: (event) => this.press(event),
      onpointermove: (event) => this.drag(event),
      onpointerup: (event) => this.release(event),
      onpointercancel: () => (this.gesture = null),
      onkeydown: (event) => event.target.dataset.city && this.key(event, event.target.dataset.city),
      onwheel: (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY / 400), this.pointer(event));
      },
    });
    new ResizeObserver(() => this.data && (this.isMoved ? this.draw() : this.fit())).observe(this.element);
  }

  show(data, state) {
    const isOtherMap = this.data?.on_globe !== data.on_globe || !data.cities.some(({ name }) => this.points.has(name));
    if (isOtherMap) Object.assign(this, { projection: projection(data), view: null, isMoved: false, land: null });
    if (isOtherMap && data.on_globe) this.fetchLand(this.projection);
    if (data !== this.data) this.place(data);
    Object.assign(this, { data, state });
    this.draw();
  }

  async fetchLand(projection) {
    const { outlines } = await ask("land").catch(() => ({ outlines: [] }));
    if (!outlines.length || projection !== this.projection) return;
    const ring = (points) => `M${points.map(([lon, lat]) => projection.flat({ lon, lat })).join("L")}Z`;
    this.land = svg("path", { class: "land", d: outlines.map(ring).join("") });
    // Only the land is added, so that a city keeps its focus.
    if (this.view) this.element.prepend(...this.landAtView());
  }

  landAtView() {
    const { scale, x, y } = this.view;
    this.land?.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    return this.land ? [svg("rect", { class: "sea", width: "100%", height: "100%" }), this.land] : [];
  }

  /** Cities without a position wait in a ring round the others. */
  place({ cities }) {
    this.points = new Map(cities.map((city) => [city.name, this.projection.flat(city)]));
    this.unplaced = cities.filter((city) => !this.points.get(city.name)).map((city) => city.name);
    const known = [...this.points.values()].filter(Boolean);
    const [left, top, right, bottom] = known.length > 1 ? bounds(known) : [0, 0, 700, 700];
    const [centre, reach] = [[(left + right) / 2, (top + bottom) / 2], distance([left, top], [right, bottom]) / 2];
    this.unplaced.forEach((name, at, { length }) => {
      const angle = (2 * Math.PI * at) / length;
      this.points.set(name, plus(centre, [reach * Math.cos(angle), reach * Math.sin(angle)]));
    });
  }

  fit() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !this.points.size) return;
    const [left, top, right, bottom] = bounds([...this.points.values()]);
    const scale = Math.min((width - 3 * MARGIN) / (right - left || 1), (height - 1.5 * MARGIN) / (bottom - top || 1));
    this.view = { scale, x: (width - (left + right) * scale) / 2, y: (height - (top + bottom) * scale) / 2 };
    this.isMoved = false;
    this.draw();
  }

  zoom(factor, [x, y] = [this.element.clientWidth / 2, this.element.clientHeight / 2]) {
    const { view } = this;
    this.view = { scale: view.scale * factor, x: x - (x - view.x) * factor, y: y - (y - view.y) * factor };
    this.isMoved = true;
    this.draw();
  }

  pointer(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
  onScreen = ([x, y]) => [x * this.view.scale + this.view.x, y * this.view.scale + this.view.y];
  onMap = ([x, y]) => [(x - this.view.x) / this.view.scale, (y - this.view.y) / this.view.scale];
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
    const from = this.pointer(event);
    const city = this.cityAt(from) ?? event.target.closest("[data-city]")?.dataset.city;
    const link = this.data.links[event.target.closest("[data-link]")?.dataset.link];
    this.gesture = { from, city, link, origin: city && this.at(city), view: this.view, painted: new Set([city]) };
    this.element.setPointerCapture(event.pointerId);
  }

  drag(event) {
    const { gesture } = this;
    const to = this.pointer(event);
    if (!gesture || (!gesture.to && distance(to, gesture.from) < DRAG_PIXELS)) return;
    const [dx, dy] = [to[0] - gesture.from[0], to[1] - gesture.from[1]];
    gesture.to = to;
    if (!gesture.city) {
      this.view = { ...gesture.view, x: gesture.view.x + dx, y: gesture.view.y + dy };
      this.isMoved = true;
    } else if (this.state.tool === "paint") gesture.painted.add(this.cityAt(to) ?? gesture.city);
    else if (this.state.tool !== "link") this.points.set(gesture.city, this.onMap(plus(gesture.origin, [dx, dy])));
    this.draw();
  }

  release(event) {
    const { gesture, on, state } = this;
    if (!gesture) return;
    this.gesture = null;
    const { city, link, to } = gesture;
    const target = this.cityAt(this.pointer(event));
    if (city && state.tool === "paint") on.paint([...gesture.painted]);
    else if (!to && city) on.click(city);
    else if (!to && link && state.tool !== "add") on.join(link.a, link.b);
    else if (!to) on.clickGround(this.projection.position(this.onMap(gesture.from)));
    else if (city && state.tool !== "link")
      this.sendPosition(city, this.onMap(plus(gesture.origin, [to[0] - gesture.from[0], to[1] - gesture.from[1]])));
    else if (city && target && target !== city) on.join(city, target);
    else this.draw();
  }

  key(event, city) {
    if (event.key === "Enter") this.state.tool === "paint" ? this.on.paint([city]) : this.on.click(city);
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

  /** What the map's other links suggest for one of this length. */
  suggestedCost(a, b) {
    const length = (link) => distance(this.points.get(link.a), this.points.get(link.b));
    const total = (measure) => this.data.links.reduce((sum, link) => sum + measure(link), 0);
    return total(length) ? Math.round((length({ a, b }) * total((link) => link.cost)) / total(length)) : 10;
  }

  draw() {
    if (!this.view) return this.fit();
    const { data, state, gesture, element } = this;
    const spot = state.spot && this.onScreen(this.projection.flat(state.spot));
    fill(element, this.landAtView(), mapDrawing(data, state, gesture, this.at, spot));
  }
}
