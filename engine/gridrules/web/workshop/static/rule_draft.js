// The rule that is being written, as sentences or as text.

import { Fields } from "./fields.js";

/** An editor that has only been opened holds nothing to lose. */
class RuleFields extends Fields {
  isWork({ name, says, isTyped, built, rule, atFirst }) {
    if (!atFirst || name !== atFirst.name || says !== atFirst.says) return true;
    return isTyped ? rule !== atFirst.rule : JSON.stringify(built?.sentences) !== JSON.stringify(atFirst.sentences);
  }
}

/**
 * `opened` is the variant's own rule that it began as, if it did. `built` is what the server last said of its sentences.
 * If it `isTyped`, `rule` is its text, and `actions` are those that its sentences described.
 * `atFirst` is what the editor held when it opened.
 */
export const draft = new RuleFields("rule", {
  opened: null,
  name: "",
  says: "",
  isTyped: false,
  built: null,
  rule: "",
  actions: null,
  atFirst: null,
});

export const oldName = () => draft.values.opened?.name ?? null;
