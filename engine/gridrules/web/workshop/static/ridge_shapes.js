// The geometry of mountain ridges. A ridge is a list of points.

const PITCH = 11;

const stretches = (ridge) => ridge.slice(1).map((to, at) => [ridge[at], to]);
const side = (from, to, point) => (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

/** Whether the way from `a` to `b` crosses the ridge. */
export const crosses = (ridge, a, b) =>
  stretches(ridge).some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0);

/** An SVG path of little peaks along the ridge. */
export function peaks(ridge) {
  const spots = stretches(ridge).flatMap(([from, to]) => {
    const length = Math.min(Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PITCH), 500);
    return Array.from({ length }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / length,
      y: from.y + ((to.y - from.y) * step) / length,
    }));
  });
  return [...spots, ...ridge.slice(-1)].map(({ x, y }) => `M${x - 6} ${y + 4}l6-10l6 10z`).join("");
}
