// All that has been typed or chosen but is not in the variant's files. The browser keeps it through a reload, for
// each folder by itself.

/** By name: the `value`, and, if it is work that waits to be saved, the `place` where it was typed. */
const entries = new Map();
let prefix = "";
let isKept = true;

/** Storage can be switched off or full. Then the text lasts as long as the page, which asks before it closes. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    isKept = false;
  }
}

export const typedText = {
  openFor(folder) {
    if (prefix === `gridrules ${folder}\n`) return;
    prefix = `gridrules ${folder}\n`;
    entries.clear();
    withStorage((storage) => {
      for (const [key, entry] of Object.entries(storage)) {
        if (key.startsWith(prefix)) entries.set(key.slice(prefix.length), JSON.parse(entry));
      }
    });
  },

  get: (name) => entries.get(name)?.value,

  set(name, value, place) {
    entries.set(name, { value, place });
    withStorage((storage) => storage.setItem(prefix + name, JSON.stringify({ value, place })));
  },

  delete(name) {
    entries.delete(name);
    withStorage((storage) => storage.removeItem(prefix + name));
  },

  unsaved: () => [...entries].map(([name, entry]) => ({ name, ...entry })).filter(({ place }) => place),
};

addEventListener("beforeunload", (event) => {
  if (!isKept && typedText.unsaved().length > 0) event.preventDefault();
});
