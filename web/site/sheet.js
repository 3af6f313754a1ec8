// The problem, the verdict and the solution. This is the only place where HTML is put into the page.
import { all, byId, make } from "./dom.js";

/** @param {HTMLElement} place @param {string} html */
function fill(place, html) {
  place.innerHTML = html;
  return place;
}

/** What is too wide for the screen has to be within reach of the keyboard. */
function makeScrollable() {
  for (const wide of all(".display, .sheet table")) {
    if (wide.scrollWidth > wide.clientWidth) wide.tabIndex = 0;
  }
}

/** @param {Reply} reply @param {boolean} takesAnswer */
export function showReply({ question, steps, status, verdict }, takesAnswer) {
  fill(byId("read"), question ?? "");
  fill(byId("verdict"), verdict ?? "").className = `sheet ${status ?? ""}`;
  byId("problem").hidden = !question;
  byId("answering").hidden = !(question && takesAnswer);
  byId("reveal").hidden = Boolean(steps);
  byId("solution").hidden = !steps;
  byId("steps").replaceChildren(...(steps ?? []).map((html) => fill(make("div", { tabIndex: -1 }), html)));
  paceSteps();
}

export function paceSteps() {
  const steps = all("#steps > div");
  for (const step of steps.slice(1)) step.hidden = byId("stepwise").checked;
  byId("next").hidden = !steps.some((step) => step.hidden);
  makeScrollable();
}

/** A screen reader is taken to the new step only after the last, so that the button can be pressed again. */
export function nextStep() {
  const [step, ...rest] = all("#steps > [hidden]");
  byId("steps").ariaLive = "polite";
  step.hidden = false;
  makeScrollable();
  byId("next").hidden = !rest.length;
  (rest.length ? byId("next") : step).focus();
  (rest.length ? byId("next") : step).scrollIntoView({ block: "nearest" });
}
