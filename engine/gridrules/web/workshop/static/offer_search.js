// Finding what fits a blank by the words that a designer types.

const SMALL_WORDS = new Set(["a", "an", "the", "of", "to", "their", "my", "you", "your"]);

const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

const withoutSmallWords = (words) => words.filter((word) => !SMALL_WORDS.has(word));

/** `house` finds `houses`, and `houses` finds `house`. */
const has = (words, sought) => words.some((word) => word.startsWith(sought) || `${word}s` === sought);

/** The offers that have most of the words, first those that have them in their label. Otherwise the order stays. */
export function searched(offers, query) {
  const typed = wordsOf(query);
  const telling = withoutSmallWords(typed);
  const sought = telling.length ? telling : typed;
  if (!sought.length) return offers;
  const scored = offers.map((offer) => {
    const label = wordsOf(offer.label);
    const known = [...label, ...wordsOf(offer.also)];
    const count = (words) => sought.filter((word) => has(words, word)).length;
    const isExact = withoutSmallWords(label).join(" ") === sought.join(" ");
    const isInOrder = ` ${label.join(" ")}`.includes(` ${typed.join(" ")}`);
    const whole = sought.filter((word) => label.includes(word)).length;
    const isRare = offer.group === "More";
    const score =
      10 * Number(isExact) + Number(isInOrder) + whole / 4 + 2 * count(known) + count(label) - 1.5 * Number(isRare);
    return { offer, found: count([...known, ...wordsOf(offer.doc)]), score };
  });
  const most = Math.max(1, ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found === most)
    .sort((a, b) => b.score - a.score)
    .map(({ offer }) => offer);
}
