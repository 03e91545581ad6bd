// Applies the changes that `sending.py` describes.

/** The new value. The old one stays as it is, and shares with it all that has not changed. */
export function changed(old, change) {
  if ("value" in change) return change.value;
  const { within, gone = [], length } = change;
  const fresh = Object.entries(within).map(([key, inner]) => [key, changed(old[key], inner)]);
  if (Array.isArray(old)) return Object.assign(old.slice(0, length), Object.fromEntries(fresh));
  const dropped = new Set(gone.map(String));
  return Object.fromEntries([...Object.entries(old).filter(([key]) => !dropped.has(key)), ...fresh]);
}
