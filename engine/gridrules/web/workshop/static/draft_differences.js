// What tells drafts of one country apart.

/** The names of the towns that no other draft has. */
export function townsOfItsOwn(draft, drafts) {
  const names = ({ cities }) => cities.map(({ name }) => name);
  const elsewhere = new Set(drafts.filter((other) => other !== draft).flatMap(names));
  return elsewhere.size ? names(draft).filter((name) => !elsewhere.has(name)) : [];
}
