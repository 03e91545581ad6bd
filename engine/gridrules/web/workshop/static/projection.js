// Between a city's own coordinates and points on a flat map, with y downwards.

const rounded = (value, digits) => Number(value.toFixed(digits));
const wrapped = (lon) => ((((lon + 180) % 360) + 360) % 360) - 180;

/** `flat` gives a city's point, or null if it has no position. `position` gives a point's coordinates. */
export const projection = ({ on_globe: onGlobe, cities }) => (onGlobe ? ofGlobe(cities) : ofPlane(cities));

function ofPlane(cities) {
  const known = cities.filter((city) => city.x !== null).flatMap((city) => [city.x, city.y]);
  const digits = known.length && Math.max(...known) - Math.min(...known) < 200 ? 2 : 0;
  return {
    flat: ({ x, y }) => (x === null ? null : { x, y }),
    position: ({ x, y }) => ({ x: rounded(x, digits), y: rounded(y, digits) }),
  };
}

function ofGlobe(cities) {
  const placed = cities.filter((city) => city.lat !== null);
  const middle = placed[0].lon;
  const latitude = placed.reduce((sum, city) => sum + city.lat, 0) / placed.length;
  const squeeze = Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
  return {
    flat: ({ lat, lon }) => (lat === null ? null : { x: wrapped(lon - middle) * squeeze, y: -lat }),
    position: ({ x, y }) => ({
      lat: rounded(Math.max(-90, Math.min(90, -y)), 3),
      lon: rounded(wrapped(x / squeeze + middle), 3),
    }),
  };
}
