// The rule that is being written, as sentences or as text.

import { Fields } from "./fields.js";

/**
 * `opened` is the variant's own rule that it began as, if it did. `built` is what the server last said of its sentences.
 * If it `isTyped`, `rule` is its text, and `actions` are those that its sentences described.
 */
export const draft = new Fields("rule", {
  opened: null,
  name: "",
  says: "",
  isTyped: false,
  built: null,
  rule: "",
  actions: null,
});

export const oldName = () => draft.values.opened?.name ?? null;
