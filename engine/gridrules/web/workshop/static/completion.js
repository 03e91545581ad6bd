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

/** The known words that fit, the likeliest first. */
export function fitting(known, { word, before }) {
  const kind = FOLLOWING.find(({ pattern }) => pattern.test(before))?.kind;
  const owner = before.match(/(\w+)\.$/)?.[1];
  const isOwn = (entry) => entry.signature.startsWith(`${owner}.`);
  const isType = owner && known.some(isOwn);
  function fits(entry) {
    if (kind) return entry.kind === kind;
    if (owner) return entry.dotted && (!isType || isOwn(entry));
    if (!word) return !before.trim() && entry.kind === "value";
    const isQuotedAlike = entry.word.startsWith('"') === word.startsWith('"');
    return !entry.dotted && !["event", "guard"].includes(entry.kind) && isQuotedAlike;
  }
  const wanted = word.toLowerCase();
  function rank(entry) {
    const name = entry.word.toLowerCase();
    const isInDoc = wanted.length > 2 && entry.doc.toLowerCase().includes(wanted);
    return [name === wanted, name.startsWith(wanted), name.includes(wanted), isInDoc].indexOf(true);
  }
  const found = /^\d/.test(word) ? [] : known.filter((entry) => fits(entry) && rank(entry) >= 0);
  const length = (entry) => (word ? entry.word.length : 0);
  return found.sort((a, b) => rank(a) - rank(b) || length(a) - length(b)).slice(0, MOST_OFFERS);
}
