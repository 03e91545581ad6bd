// The workshop's state, and the queue that every request goes through.

import { ask, Refused } from "../../common/static/server.js";
import { typedText } from "./typed_text.js";

const POLL_MS = 700;
const PAUSE_MS = 1200; // after an edit, before the slower search for problems
const STOPPED = "the workshop has stopped, so that was not done. Start it again: what you typed is kept on this page";

/** What the screens may read and do. Each request resolves to whether it was met. */
class Shop {
  /** What the server last sent: the variant's name and version, and the screen with its data. */
  page;
  /** The screen that is asked for, and what is chosen on it. */
  screen = location.hash.slice(1);
  options;
  jobs;
  reports;
  /** What `check` finds, once it has looked at this version. */
  problems;
  /** Why the last request was not met. */
  refusal;
  /** Whether the server has stopped answering. */
  isGone = false;
  /** How many requests wait for their answer. */
  waiting = 0;
  /** The frame sets these. Only the status changes while a request waits, so that a ticked box stays ticked. */
  draw = () => {};
  drawStatus = () => {};

  #queue = Promise.resolve(true);
  #problemsTimer;

  constructor() {
    this.options = history.state?.options ?? {};
    this.jobs = {};
    this.reports = {};
  }

  get place() {
    return { screen: this.screen, options: this.options };
  }

  /** `fields` can be a function that gives them, if they depend on the edits that are still under way. */
  edit(name, fields = {}) {
    return this.inTurn(async () => {
      const request = { name, fields: fields instanceof Function ? fields() : fields, version: this.page.version };
      await this.#show(await ask("edit", { ...this.place, ...request }));
    });
  }

  /** Opens a screen, as a new entry in the browser's history. */
  go(screen, options = {}) {
    history.pushState({ options }, "", `#${screen}`);
    return this.followAddress();
  }

  followAddress() {
    const place = { screen: location.hash.slice(1), options: history.state?.options ?? {} };
    return this.inTurn(() => {
      Object.assign(this, place);
      return this.#look(null);
    });
  }

  /** Changes what is chosen on this screen, where the server has no part in that. */
  choose(options) {
    this.options = { ...this.options, ...options };
    if (location.hash === `#${this.screen}`) history.replaceState({ options: this.options }, "");
    this.draw();
  }

  start(name, fields = {}) {
    return this.inTurn(async () => this.#showJobs(await ask("start", { name, fields })));
  }

  cancel(name) {
    return this.inTurn(async () => this.#showJobs(await ask("cancel", { name })));
  }

  refuse(reason) {
    this.refusal = reason;
    this.drawStatus();
    return false;
  }

  /** Runs the task after all earlier ones, and shows the reason if the server refuses it. */
  inTurn(task) {
    this.waiting += 1;
    this.refusal = null;
    this.drawStatus();
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
        return true;
      } catch (problem) {
        this.#tell(problem);
        await this.#look(null).catch(() => {});
        return false;
      } finally {
        this.waiting -= 1;
        this.drawStatus();
      }
    });
    return this.#queue;
  }

  /** Keeps up with the files and the jobs for as long as the page is open. */
  async follow() {
    if (!this.waiting) {
      this.#queue = this.#queue.then(async () => {
        try {
          await this.#look(this.page?.version ?? null);
        } catch (problem) {
          if (!this.isGone || !this.page) this.#tell(problem);
        }
        return true;
      });
      await this.#queue;
    }
    setTimeout(() => this.follow(), POLL_MS);
  }

  #tell(problem) {
    if (problem instanceof Refused) this.refuse(problem.status ? problem.reason : STOPPED);
    else reportError(problem);
  }

  #setGone(isGone) {
    if (isGone === this.isGone) return;
    this.isGone = isGone;
    if (!isGone && this.refusal === STOPPED) this.refusal = null;
    if (!isGone && !this.problems) this.#findProblems();
    this.drawStatus();
  }

  async #look(version) {
    const answer = await ask("look", { ...this.place, version }).catch((problem) => {
      this.#setGone(problem.status === 0);
      throw problem;
    });
    this.#setGone(false);
    await (answer.version ? this.#show(answer) : this.#showJobs(answer));
  }

  async #show(page) {
    if (page.version !== this.page?.version) {
      this.problems = null;
      clearTimeout(this.#problemsTimer);
      this.#problemsTimer = setTimeout(() => this.#findProblems(), PAUSE_MS);
    }
    await this.#takeJobs(page.jobs);
    this.page = page;
    typedText.openFor(page.folder);
    if (page.name && page.screen !== this.screen) {
      this.screen = page.screen;
      history.replaceState(null, "", `#${page.screen}`);
    }
    this.draw();
  }

  async #showJobs({ jobs, undo, redo }) {
    const hasNews = JSON.stringify([jobs, undo, redo]) !== JSON.stringify([this.jobs, this.page.undo, this.page.redo]);
    await this.#takeJobs(jobs);
    Object.assign(this.page, { undo, redo });
    if (hasNews) this.draw();
  }

  /** Fetches the report of each job that has just ended. */
  async #takeJobs(jobs) {
    for (const [name, { id, state }] of Object.entries(jobs)) {
      const isKnown = this.jobs[name]?.id === id && this.jobs[name].state === state;
      if (state === "done" && !isKnown) this.reports[name] = (await ask("report", { name })).report;
    }
    this.jobs = jobs;
  }

  async #findProblems() {
    const answer = await ask("problems").catch(() => null);
    if (answer && answer.version === this.page?.version) this.problems = answer.problems;
    this.drawStatus();
  }
}

export const shop = new Shop();
addEventListener("popstate", () => shop.followAddress());
