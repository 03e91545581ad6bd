// Finding what fits a blank by the words that a designer types.

const SMALL_WORDS = new Set(["a", "an", "the", "of", "to", "their", "my", "you", "your", "at", "in", "on"]);
/** These, like numbers, tell between offers that are otherwise as good, but an offer need not have them. */
const LINKING_WORDS = new Set("is are be has have each every for with by from than that it and".split(" "));

const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

const withoutSmallWords = (words) => words.filter((word) => !SMALL_WORDS.has(word));
const isNumber = (word) => /^\d+$/.test(word);
const isTelling = (word) => !(SMALL_WORDS.has(word) || LINKING_WORDS.has(word) || isNumber(word));

/** `house` finds `houses`, and `houses` finds `house`. */
const has = (words, sought) => words.some((word) => word.startsWith(sought) || `${word}s` === sought);

/** For each word of a name that was typed whole, the kind of thing that it names. */
function kindsNamed(typed, kinds) {
  const named = Object.entries(kinds).filter(([name]) => wordsOf(name).every((word) => typed.includes(word)));
  return new Map(named.flatMap(([name, kind]) => wordsOf(name).map((word) => [word, kind])));
}

/**
 * The offers that have most of the telling words, first those that have them in their label. Otherwise the order stays.
 * `kinds` gives the kind of each named thing, so that a city's name finds what can be said of a city.
 */
export function searched(offers, query, kinds = {}) {
  const typed = wordsOf(query);
  const plain = withoutSmallWords(typed);
  const sought = [typed.filter(isTelling), plain, typed].find((words) => words.length > 0);
  if (!sought) return offers;
  const linking = plain.filter((word) => !sought.includes(word));
  const kindOf = kindsNamed(typed, kinds);
  const gist = [...new Set(sought.map((word) => kindOf.get(word) ?? word))].join(" ");
  const scored = offers.map((offer) => {
    const label = wordsOf(offer.label);
    const known = [...label, ...wordsOf(offer.also)];
    const isMeant = (word, words) => has(words, word) || known.includes(kindOf.get(word));
    const count = (words) => sought.filter((word) => isMeant(word, words)).length;
    const isExact = withoutSmallWords(label).join(" ") === plain.join(" ") && plain.length > 0;
    const hasGist = label.filter(isTelling).join(" ") === gist;
    const isInOrder = ` ${label.join(" ")}`.includes(` ${typed.join(" ")}`);
    const begun = sought.filter((word) => has(label, word)).length;
    const whole = sought.filter((word) => label.includes(word)).length;
    const linked = linking.filter((word) => known.includes(isNumber(word) && !label.includes(word) ? "number" : word));
    const isRare = offer.group === "More";
    const likeness = 10 * Number(isExact) + 2 * Number(hasGist) + Number(isInOrder);
    const score = likeness + 2 * count(known) + begun + whole / 4 + linked.length / 2 - 1.5 * Number(isRare);
    return { offer, found: count([...known, ...wordsOf(offer.doc)]), score };
  });
  const most = Math.max(1, ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found === most)
    .sort((a, b) => b.score - a.score)
    .map(({ offer }) => offer);
}
