// Which words can complete what is being typed in a rule.

const MOST_OFFERS = 60;
// The only kind of word that can follow what has been typed.
const FOLLOWING = [
  { pattern: /\bon +$/, kind: "event" },
  { pattern: /\bforbid +$/, kind: "guard" },
];

/** The word that ends at the caret, and all that is before it. */
export function typedWord(upToCaret) {
  const isInQuotes = (upToCaret.split("\n").at(-1).match(/"/g)?.length ?? 0) % 2 === 1;
  const [word] = upToCaret.match(isInQuotes ? /"[^"]*$/ : /[\p{L}\d_]*$/u);
  return { word, before: upToCaret.slice(0, upToCaret.length - word.length) };
}

/** The known words that fit, the likeliest first. The server lists the commonest first. */
export function fitting(known, { word, before }) {
  const kind = FOLLOWING.find(({ pattern }) => pattern.test(before))?.kind;
  const owner = before.match(/(\w+)\.$/)?.[1];
  const isOwn = (entry) => entry.signature.startsWith(`${owner}.`);
  const isType = owner && known.some(isOwn);
  const isAtMargin = /(^|\n)$/.test(before);
  const canOpen = (entry) => Boolean(entry.opening) || entry.kind === "value";
  function fits(entry) {
    if (kind) return entry.kind === kind;
    if (owner) return entry.dotted && (!isType || isOwn(entry));
    if (!word) return isAtMargin && canOpen(entry);
    const isQuotedAlike = entry.word.startsWith('"') === word.startsWith('"');
    return !entry.dotted && !["event", "guard"].includes(entry.kind) && isQuotedAlike;
  }
  const wanted = word.toLowerCase();
  function rank(entry) {
    const name = entry.word.toLowerCase();
    const isWord = name.split(" ")[0] === wanted;
    const isMeant = wanted.length > 3 && (entry.also ?? "").toLowerCase().split(" ").includes(wanted);
    const isInDoc = wanted.length > 2 && entry.doc.toLowerCase().includes(wanted);
    return [isWord, isMeant, name.startsWith(wanted), name.includes(wanted), isInDoc].indexOf(true);
  }
  // What cannot stand here is still listed, after all that can: the designer may be looking for where to begin.
  const isOutOfPlace = (entry) => Number(!kind && !owner && (isAtMargin ? !canOpen(entry) : Boolean(entry.opening)));
  const found = /^\d/.test(word) ? [] : known.filter((entry) => fits(entry) && rank(entry) >= 0);
  return found.sort((a, b) => isOutOfPlace(a) - isOutOfPlace(b) || rank(a) - rank(b)).slice(0, MOST_OFFERS);
}
